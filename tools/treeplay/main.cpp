#include <unistd.h>

#include "cli/prompter.hpp"
#include "cli/terminal.hpp"
#include "cli/tree_input.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/play/game.hpp"
#include "parlor/tree/shape.hpp"
#include "treeplay/command.hpp"

namespace parlor::treeplay {
namespace {

using cli::Status;
using tree::State;

Status play(cli::Tool& tool, const tree::Tree& tree, cli::Prompter& prompter) {
  do {
    tree::Game game(tree);
    tool.out.line("Think of something, and answer y or n.");
    for (tree::Step step = game.step(); !step.is_over(); step = game.step()) {
      const std::string text = printable(step.text);
      const auto reply =
          prompter.ask(step.state == State::guess
                           ? fmt::format("My guess: {}{}", text, contains(text, '?') ? "" : "?")
                           : fmt::format("{}. {}", step.asked + 1, text));
      if (!reply) return prompter.end_of_input();
      if (const auto answer = tree::parse_answer(*reply)) {
        game.answer(*answer);
      } else {
        tool.out.line("Please answer y or n.");
      }
    }
    tool.out.line(game.step().state == State::guessed ? "I win!" : "You win!");
  } while (prompter.wants_another("Play again?"));
  return Status::done;
}

Status run(cli::Tool& tool) {
  cli::TreeInput input(tool);
  const auto answers = tool.args.text("--answers");
  tool.args.refuse_operands(1, "one tree is played at a time");
  const bool has_file = !tool.args.operands().empty();
  if (!has_file && !input.sample && cli::is_terminal(STDIN_FILENO)) input.sample = "hard";
  const std::string path = has_file ? tool.args.operands().front() : "-";
  const tree::Tree tree = input.read(input.load(path));
  tree::require_questions(tree, "a game");

  if (answers) {
    tree::Game game(tree);
    tree::replay(game, *answers);
    const tree::Step step = game.step();
    tool.out.print("{}\t{}\n", tree::state_names.at(static_cast<std::size_t>(step.state)),
                   printable(step.text));
    return Status::done;
  }
  const bool is_tree_piped = path == "-" && !input.sample;
  if (is_tree_piped && !cli::has_terminal()) {
    throw Error("the tree came from stdin and there is no terminal to answer on; try --answers");
  }
  cli::Prompter prompter(tool, is_tree_piped ? cli::terminal_path : "-");
  return play(tool, tree, prompter);
}

}  // namespace
}  // namespace parlor::treeplay

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::treeplay::command(), argc, argv, parlor::treeplay::run);
}
