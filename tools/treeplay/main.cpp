#include <unistd.h>

#include "cli/terminal.hpp"
#include "parlor/text/json_writer.hpp"
#include "parlor/tree/play/graded_game.hpp"
#include "parlor/tree/play/tree_game.hpp"
#include "treeplay/command.hpp"
#include "treeplay/dialogue.hpp"
#include "treeplay/tree_lesson.hpp"

namespace parlor::treeplay {
namespace {

using cli::Status;

/// The options of every game; a walk through a flowchart has no rules to set.
cli::Members game_options(const Options& o, bool is_guide) {
  if (is_guide) return {&o.sample, &o.from, &o.first, &o.guide};
  return {&o.sample, &o.from, &o.first, &o.scale, &o.limit, &o.retry};
}

/// Which tree is played, and by which rules.
struct Setup {
  Setup(cli::Tool& tool, const Options& o) : input(tool, o) {
    tool.args.refuse_operands(1, "one tree is played at a time");
    if (!tool.args.operands.empty()) {
      path = tool.args.operands.front();
    } else if (!input.sample && cli::is_terminal(STDIN_FILENO)) {
      // Bots have stored answers for `hard`, and the other options need a tree.
      const bool needs_tree = o.answers || o.retry || o.guide || o.learn || o.from || o.first;
      input.sample = needs_tree ? "hard" : tree::graded_sample;
    }
    rules.is_guide = o.guide;
    rules.limit = o.limit.value_or(rules.limit);
    rules.limit_waits = (o.learn || o.teach) && !o.limit;
    rules.retries = o.retry;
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
  tree::Reading reading = setup.input.read(document);
  if (const tree::Table* table = reading.table()) {
    if (setup.rules.is_guide || setup.rules.retries) {
      throw Error(Place{document.name()}, "{} is for trees, and this is a table",
                  setup.rules.is_guide ? "--guide" : "--retry");
    }
    return use(*tree::make_game(*table, setup.rules.limit));
  }
  const tree::Tree tree = tree::to_tree(std::move(reading));
  tree::TreeGame game(tree, setup.rules);
  return use(game);
}

void replay_answers(tree::Game& game, const Options& o) {
  if (o.expect) return tree::replay_expecting(game, *o.answers, *o.expect);
  tree::replay(game, *o.answers);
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

Status print_step(cli::Tool& tool, const Options& o) {
  tool.args.allow_only(o.guide ? "with --guide" : "with --answers and no --teach",
                       game_options(o, o.guide), {&o.answers, &o.expect, &o.json});
  const Setup setup(tool, o);
  return with_game(setup, [&](tree::Game& game) {
    replay_answers(game, o);
    write_step(game.step(), o.json, tool.out);
    return Status::done;
  });
}

Status play(cli::Tool& tool, const Options& o) {
  tool.args.allow_only(o.guide ? "with --guide" : "in a plain game; try 'treeplay --help'",
                       game_options(o, o.guide));
  const Setup setup(tool, o);
  return with_game(setup, [&](tree::Game& game) {
    Dialogue dialogue(tool, setup.is_piped(), setup.rules.is_guide);
    bool owes_hint = dialogue.is_interactive() && dynamic_cast<tree::TreeGame*>(&game) != nullptr;
    do {
      game.start_over();
      dialogue.play(game);
      if (game.step().state == tree::State::stumped && std::exchange(owes_hint, false)) {
        const bool has_file = !setup.input.sample && !setup.is_piped();
        tool.out.print("To teach me, play with --learn{}.\n", has_file ? "" : " -o FILE");
      }
    } while (dialogue.wants_another());
    return dialogue.status();
  });
}

Status play_and_learn(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --learn", game_options(o, false), {&o.learn, &o.output});
  const Setup setup(tool, o);
  if (o.output == "-") throw Error("--learn talks on stdout, so -o needs a file; or try --teach");

  Pupil pupil(tool, setup.input, setup.path, o.output);
  if (pupil.replaces_other_file()) {
    tool.warn()({*o.output},
                "a lesson will replace this file; to add to it instead, try: treeplay "
                "--learn " +
                    shell_word(*o.output));
  }
  Dialogue dialogue(tool, setup.is_piped(), false);
  do {
    tree::TreeGame game(pupil.file().tree(), setup.rules);
    dialogue.play(game);
    while (game.step().state == tree::State::stumped &&
           take_lesson(tool, dialogue, pupil, game) == Go::back) {
      game.take_last_back();
      dialogue.resume(game);
    }
  } while (dialogue.wants_another());
  return dialogue.status();
}

Status teach(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --teach", game_options(o, false),
                       {&o.teach, &o.answers, &o.expect, &o.question, &o.reply, &o.output});
  const Setup setup(tool, o);
  if (!o.answers) throw Error("--teach needs --answers that lead to a wrong guess");
  if (!o.question) throw Error("--teach needs a --question that tells the thing from the guess");

  Pupil pupil(tool, setup.input, setup.path, o.output);
  tree::TreeGame game(pupil.file().tree(), setup.rules);
  replay_answers(game, o);
  if (const tree::Step step = game.step(); step.state != tree::State::stumped) {
    throw Error("only a stumped game can be taught, but these answers end at: {} {}",
                name_in(tree::state_names, step.state), quote(step.text));
  }
  tree::Lesson lesson = tree::lesson_at(pupil.file().tree(), game.first_wrong_guess());
  lesson.thing = trim(*o.teach);
  lesson.question = trim(*o.question);
  lesson.reply = o.reply.value_or(lesson.reply);
  const bool replaces_other_file = pupil.replaces_other_file();
  const std::vector<std::string> warnings = oddities(pupil.file().tree(), game, lesson);
  pupil.learn(lesson);
  for (const std::string& warning : warnings) tool.warn()({}, warning);
  if (replaces_other_file) {
    tool.warn()({*o.output},
                "this replaced another file; to add lessons to a file, name it as the tree");
  }
  return Status::done;
}

Status run(cli::Tool& tool, const Options& o) {
  if (o.expect && !o.answers) throw Error("--expect goes with --answers");
  if (o.teach) return teach(tool, o);
  if (o.learn) return play_and_learn(tool, o);
  if (o.answers) return print_step(tool, o);
  return play(tool, o);
}

}  // namespace
}  // namespace parlor::treeplay

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::treeplay::command, argc, argv, parlor::treeplay::run);
}
