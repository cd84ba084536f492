#include "cli/prompter.hpp"

#include <unistd.h>

#include <algorithm>
#include <initializer_list>

#include "cli/terminal.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::cli {

Prompter::Prompter(const Tool& tool, std::string_view language, const std::string& path)
    : tool_(tool),
      language_(language),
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

Consent Prompter::ask_consent(std::string_view prompt, bool can_go_back) {
  std::string line = fmt::format("{} {}", prompt, language_.say("[Y/n]"));
  if (can_go_back) line += fmt::format(" (b: {})", language_.say("back"));
  for (;;) {
    const std::string reply = ascii_lower(ask(line).value_or("q"));
    const auto is_one_of = [&](std::string_view list,
                               std::initializer_list<std::string_view> words) {
      return std::ranges::find(words, reply) != words.end() || language_.has_word(list, reply);
    };
    if (is_one_of("@yes", {"", "y", "yes", "yeah", "yep"})) return Consent::yes;
    if (is_one_of("@no", {"n", "no", "nope"})) return Consent::no;
    if (is_one_of("@quit", {"q", "quit", ":q"})) return Consent::quit;
    if (can_go_back && is_one_of("@back", {"b", "back"})) return Consent::back;
  }
}

bool Prompter::wants_another(std::string_view prompt) {
  return is_interactive_ && ask_consent(prompt, false) == Consent::yes;
}

Status Prompter::end_of_input() const {
  if (is_interactive_) return Status::done;
  tool_.complain("the input ended before the game did");
  return Status::no;
}

}  // namespace parlor::cli
