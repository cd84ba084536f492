#include <unistd.h>

#include "cli/terminal.hpp"
#include "parlor/text/json_writer.hpp"
#include "parlor/tree/play/table_game.hpp"
#include "parlor/tree/play/tree_game.hpp"
#include "treeplay/command.hpp"
#include "treeplay/dialogue.hpp"

namespace parlor::treeplay {
namespace {

using cli::Status;

/// Which tree is played, and by which rules.
struct Setup {
  Setup(cli::Tool& tool, bool learns) : input(tool) {
    cli::Arguments& args = tool.args;
    args.refuse_operands(1, "one tree is played at a time");
    if (!args.operands().empty()) {
      path = args.operands().front();
    } else if (!input.sample && cli::is_terminal(STDIN_FILENO)) {
      input.sample = "hard";
    }
    rules.is_guide = !learns && args.has("--guide");
    if (rules.is_guide) return;
    const auto limit = args.number("--limit");
    rules.limit = limit.value_or(rules.limit);
    rules.limit_waits = learns && !limit;
    rules.retries = args.has("--retry");
  }

  bool is_piped() const { return !input.sample && (path == "-" || path == "/dev/stdin"); }

  cli::TreeInput input;
  std::string path = "-";
  tree::Rules rules;
};

/// Reads the tree or table, and lets `use` play a game over it.
template <class Use>
Status with_game(const Setup& setup, Use use) {
  const Document document = setup.input.load(setup.path);
  if (const auto table = tree::table_in(document, setup.input.from, setup.input.options)) {
    if (setup.rules.is_guide || setup.rules.retries) {
      throw Error(Place{document.name()}, "{} is for trees, and this is a table",
                  setup.rules.is_guide ? "--guide" : "--retry");
    }
    tree::TableGame game(*table, setup.rules.limit);
    return use(game);
  }
  const tree::Tree tree = setup.input.read(document);
  tree::TreeGame game(tree, setup.rules);
  return use(game);
}

void write_step(const tree::Step& step, bool is_json, Output& out) {
  const std::string_view state = name_in(tree::state_names, step.state);
  if (is_json) {
    JsonObject object;
    object.add("state", state).add("text", step.text).add("asked", step.asked);
    out.line(object.json().text);
  } else {
    out.print("{}\t{}\n", state, printable(step.text));
  }
}

Status print_step(cli::Tool& tool, const std::string& answers) {
  const Setup setup(tool, false);
  const bool is_json = tool.args.has("--json");
  tool.args.refuse_unread(setup.rules.is_guide ? "with --guide" : "with --answers and no --teach");
  return with_game(setup, [&](tree::Game& game) {
    tree::replay(game, answers);
    write_step(game.step(), is_json, tool.out);
    return Status::done;
  });
}

Status play(cli::Tool& tool) {
  const Setup setup(tool, false);
  tool.args.refuse_unread(setup.rules.is_guide ? "with --guide"
                                               : "in a plain game; try 'treeplay --help'");
  return with_game(setup, [&](tree::Game& game) {
    Dialogue dialogue(tool, setup.is_piped(), setup.rules.is_guide);
    do {
      game.start_over();
      dialogue.play(game);
    } while (dialogue.wants_another());
    return dialogue.status();
  });
}

Status play_and_learn(cli::Tool& tool) {
  const Setup setup(tool, true);
  const auto output = tool.args.filled_text("--output");
  tool.args.refuse_unread("with --learn");
  if (output == "-") throw Error("--learn talks on stdout, so -o needs a file; or try --teach");

  Pupil pupil(tool, setup.input, setup.path, output);
  if (pupil.replaces_other_file()) {
    tool.warn()({*output},
                "a lesson will replace this file; to add to it instead, try: treeplay "
                "--learn " +
                    shell_word(*output));
  }
  Dialogue dialogue(tool, setup.is_piped(), false);
  do {
    tree::TreeGame game(pupil.file().tree(), setup.rules);
    dialogue.play(game);
    if (game.step().state == tree::State::stumped) {
      dialogue.teach(pupil, tree::lesson_at(pupil.file().tree(), game.first_wrong_guess()));
    }
  } while (dialogue.wants_another());
  return dialogue.status();
}

Status teach(cli::Tool& tool, const std::string& thing) {
  const Setup setup(tool, true);
  const auto answers = tool.args.text("--answers");
  const auto question = tool.read_text("--question");
  const auto reply = tool.args.choice<tree::Branch>("--reply");
  const auto output = tool.args.filled_text("--output");
  tool.args.refuse_unread("with --teach");
  if (!answers) throw Error("--teach needs --answers that lead to a wrong guess");
  if (!question) throw Error("--teach needs a --question that tells the thing from the guess");

  Pupil pupil(tool, setup.input, setup.path, output);
  tree::TreeGame game(pupil.file().tree(), setup.rules);
  tree::replay(game, *answers);
  if (const tree::Step step = game.step(); step.state != tree::State::stumped) {
    throw Error("only a stumped game can be taught, but these answers end at: {} {}",
                name_in(tree::state_names, step.state), quote(step.text));
  }
  tree::Lesson lesson = tree::lesson_at(pupil.file().tree(), game.first_wrong_guess());
  lesson.thing = trim(thing);
  lesson.question = trim(*question);
  lesson.reply = reply.value_or(lesson.reply);
  pupil.learn(lesson);
  return Status::done;
}

Status run(cli::Tool& tool) {
  if (const auto thing = tool.read_text("--teach")) return teach(tool, *thing);
  if (tool.args.has("--learn")) return play_and_learn(tool);
  if (const auto answers = tool.args.text("--answers")) return print_step(tool, *answers);
  return play(tool);
}

}  // namespace
}  // namespace parlor::treeplay

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::treeplay::command(), argc, argv, parlor::treeplay::run);
}
