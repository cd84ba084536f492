#include "cli/prompter.hpp"

#include <unistd.h>

#include "cli/terminal.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::cli {

Prompter::Prompter(const Tool& tool, const std::string& path)
    : tool_(tool),
      is_interactive_(path != "-" || is_terminal(STDIN_FILENO)),
      replies_(tool.read_lines(path)) {}

std::optional<std::string> Prompter::ask(std::string_view prompt) {
  // Without a terminal's echo the prompt needs its own line end, and a coprocess waits for it.
  tool_.out.write(prompt);
  tool_.out.put(is_interactive_ ? ' ' : '\n');
  const auto reply = replies_.next();
  if (is_interactive_ && !reply) tool_.out.put('\n');
  if (!reply) return std::nullopt;
  return std::string(trim(*reply));
}

bool Prompter::wants_another(std::string_view prompt) {
  while (is_interactive_) {
    const std::string reply = ascii_lower(ask(std::string(prompt) + " [Y/n]").value_or("n"));
    if (reply.empty() || reply == "y" || reply == "yes") return true;
    if (reply == "n" || reply == "no" || reply == "q" || reply == "quit" || reply == ":q") break;
  }
  return false;
}

Status Prompter::end_of_input() const {
  if (is_interactive_) return Status::done;
  tool_.complain("the input ended before the game did");
  return Status::no;
}

}  // namespace parlor::cli
