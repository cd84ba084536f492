#include <unistd.h>

#include "cli/terminal.hpp"
#include "parlor/io/decoder.hpp"
#include "parlor/text/json_writer.hpp"
#include "parlor/tree/play/choices.hpp"
#include "parlor/tree/play/graded_game.hpp"
#include "parlor/tree/play/tree_game.hpp"
#include "parlor/tree/table/world.hpp"
#include "treeplay/bots.hpp"
#include "treeplay/command.hpp"
#include "treeplay/dialogue.hpp"
#include "treeplay/lessons.hpp"

namespace parlor::treeplay {
namespace {

using cli::Status;

/// The options of every game; a walk through a flowchart has no rules to set.
cli::Members game_options(const Options& o, bool is_guide) {
  if (is_guide) return {&o.sample, &o.sheet, &o.from, &o.first, &o.lang, &o.guide};
  return {&o.sample, &o.sheet, &o.from, &o.first, &o.lang, &o.scale, &o.limit, &o.retry};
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
      input.sample = needs_tree ? "hard" : tree::world_sample;
    }
    rules.is_guide = input.options.is_guide = o.guide;
    rules.limit = o.limit.value_or(rules.limit);
    rules.limit_waits = (o.learn || o.teach) && !o.limit;
    rules.retries = o.retry;
  }

  bool is_piped() const { return !input.sample && (path == "-" || path == "/dev/stdin"); }

  /// Whether it is the `world` sample, with no option that bears on how that is read.
  bool is_prepared() const {
    return input.sample == tree::world_sample && input.from == nullptr && !input.options.scale &&
           !rules.is_guide && !rules.retries;
  }

  cli::TreeInput input;
  std::string path = "-";
  tree::Rules rules;
};

/// Reads the tree or table, and lets `use` play a game over it.
template <class Use>
Status with_game(const Setup& setup, Use use) {
  if (setup.is_prepared()) {
    const tree::Table world = tree::world_table();
    return use(*tree::make_game(world, setup.rules.limit));
  }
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
  if (game.has_named_answers() &&
      (setup.rules.retries || setup.rules.limit != tree::default_limit)) {
    throw Error(Place{document.name()}, "{} is for games, and this is a guide",
                setup.rules.retries ? "--retry" : "--limit");
  }
  return use(game);
}

void replay_answers(tree::Game& game, const Options& o) {
  auto* const guide = dynamic_cast<tree::TreeGame*>(&game);
  const bool has_numbers = o.guide && std::ranges::any_of(*o.answers, is_digit);
  if (guide != nullptr && (guide->has_named_answers() || has_numbers))
    return tree::replay_choices(*guide, decode_argument(*o.answers, {}), o.expect);
  const auto answers = tree::parse_answers(*o.answers, Phrasebook(o.language()));
  if (o.expect) return tree::play_expecting(game, answers, *o.expect);
  for (const tree::Answer answer : answers) game.play(answer);
}

void write_step(tree::Game& game, const Options& o, Output& out) {
  const tree::Step step = game.step();
  const tree::TreeGame* guide = as_named_guide(game);
  const std::string_view state = name_in(tree::state_names, step.state);
  if (o.json) {
    JsonObject object;
    object.add("state", state).add("text", step.text).add("asked", step.asked);
    if (guide != nullptr)
      object.add("steps", json_array(guide->steps())).add("choices", json_array(guide->choices()));
    if (o.top) object.add("top", tree::top_json(tree::top_things(game, *o.top)));
    out.line(object.json().text);
  } else {
    for (const std::string_view text :
         guide != nullptr ? guide->steps() : std::vector<std::string_view>())
      out.print("step\t{}\n", printable(text));
    out.print("{}\t{}\n", state, printable(step.text));
  }
}

Status print_step(cli::Tool& tool, const Options& o) {
  tool.args.allow_only(o.guide ? "with --guide" : "with --answers and no --teach",
                       game_options(o, o.guide), {&o.answers, &o.expect, &o.json, &o.top});
  if (o.top && !o.json) throw Error("--top goes with --json or --batch");
  const Setup setup(tool, o);
  return with_game(setup, [&](tree::Game& game) {
    check_top(o, dynamic_cast<tree::TreeGame*>(&game) == nullptr);
    replay_answers(game, o);
    write_step(game, o, tool.out);
    return Status::done;
  });
}

Status serve_batch(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --batch", game_options(o, o.guide), {&o.batch, &o.json, &o.top});
  const Setup setup(tool, o);
  if (setup.is_piped())
    throw Error("--batch reads requests on stdin, so name a file or a --sample");
  return serve(tool, o, setup.input.sample ? "" : setup.path, [&] {
    if (setup.is_prepared()) return tree::Engine::of_sample(tree::world_sample, setup.rules);
    return tree::Engine::of(setup.input.read(setup.input.load(setup.path)), setup.rules);
  });
}

/// Plays a game, and while it ends stumped, calls `ask_lesson` until that does not go back to it.
template <class AskLesson>
void play_for_lesson(Dialogue& dialogue, tree::Game& game, AskLesson ask_lesson) {
  dialogue.play(game);
  while (game.step().state == tree::State::stumped && ask_lesson() == Go::back) {
    game.take_last_back();
    dialogue.resume(game);
  }
}

Status play_and_remember(cli::Tool& tool, const Options& o, const Setup& setup, Memory memory) {
  Dialogue dialogue(tool, o.language(), false, false);
  do {
    const auto game = tree::make_game(memory.file().table(), setup.rules.limit);
    play_for_lesson(dialogue, *game, [&] {
      return take_lesson(tool, dialogue, memory, tree::lesson_of(*game, setup.rules.limit));
    });
  } while (dialogue.wants_another());
  return dialogue.status();
}

void advise_teaching(cli::Tool& tool, const Dialogue& dialogue, const Setup& setup) {
  const bool has_file = !setup.input.sample && !setup.is_piped();
  std::string options = has_file ? "--learn" : "--learn -o FILE";
  if (setup.input.sample) options = fmt::format("--sample {} {}", *setup.input.sample, options);
  tool.out.line(dialogue.say("To teach me, play with {}.", options));
  if (!has_file)
    tool.out.line(dialogue.say("From then on, {} keeps your lessons.", "treeplay --learn FILE"));
}

Status play(cli::Tool& tool, const Options& o) {
  tool.args.allow_only(o.guide ? "with --guide" : "in a plain game; try 'treeplay --help'",
                       game_options(o, o.guide));
  const Setup setup(tool, o);
  if (!o.sample && setup.is_prepared() && cli::is_terminal(STDOUT_FILENO)) {
    if (const auto path = learned_path()) return play_and_remember(tool, o, setup, {tool, *path});
  }
  return with_game(setup, [&](tree::Game& game) {
    Dialogue dialogue(tool, o.language(), setup.is_piped(),
                      setup.rules.is_guide || as_named_guide(game) != nullptr);
    bool owes_hint = dialogue.is_interactive();
    do {
      game.start_over();
      dialogue.play(game);
      if (game.step().state == tree::State::stumped && std::exchange(owes_hint, false))
        advise_teaching(tool, dialogue, setup);
    } while (dialogue.wants_another());
    return dialogue.status();
  });
}

/// Reads the tree or table, and lets `use` teach it.
template <class Use>
Status with_pupil(cli::Tool& tool, const Setup& setup, const Options& o, Use use) {
  const cli::TreeInput& input = setup.input;
  Document document = input.load(setup.path);
  if (!tree::holds_table(document, input.from, input.options)) {
    TreePupil pupil(tool, input, std::move(document), setup.path, o.output);
    return use(pupil);
  }
  if (o.retry || o.question || o.reply) {
    const std::string_view lesson_option = o.question ? "--question" : "--reply";
    throw Error(Place{document.name()}, "{} is for trees, and this is a table",
                o.retry ? "--retry" : lesson_option);
  }
  TablePupil pupil(tool, input, std::move(document), setup.path, o.output);
  return use(pupil);
}

void learn_from_game(cli::Tool& tool, Dialogue& dialogue, TreePupil& pupil, const Setup& setup) {
  tree::TreeGame game(pupil.file().tree(), setup.rules);
  play_for_lesson(dialogue, game, [&] { return take_lesson(tool, dialogue, pupil, game); });
}

void learn_from_game(cli::Tool& tool, Dialogue& dialogue, TablePupil& pupil, const Setup& setup) {
  const auto game = tree::make_game(pupil.file().table(), setup.rules.limit);
  play_for_lesson(dialogue, *game, [&] {
    return take_lesson(tool, dialogue, pupil, tree::lesson_of(*game, setup.rules.limit));
  });
}

Status play_and_learn(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --learn", game_options(o, false), {&o.learn, &o.output});
  const Setup setup(tool, o);
  if (o.output == "-") throw Error("--learn talks on stdout, so -o needs a file; or try --teach");

  return with_pupil(tool, setup, o, [&](auto& pupil) {
    if (pupil.replaces_other_file()) {
      tool.warn()({*o.output},
                  "a lesson will replace this file; to add to it instead, try: treeplay "
                  "--learn " +
                      shell_word(*o.output));
    }
    Dialogue dialogue(tool, o.language(), setup.is_piped(), false);
    do {
      learn_from_game(tool, dialogue, pupil, setup);
    } while (dialogue.wants_another());
    return dialogue.status();
  });
}

void replay_until_stumped(tree::Game& game, const Options& o) {
  replay_answers(game, o);
  if (const tree::Step step = game.step(); step.state != tree::State::stumped) {
    throw Error("only a stumped game can be taught, but these answers end at: {} {}",
                name_in(tree::state_names, step.state), quote(step.text));
  }
}

/// Returns whether anything was saved.
bool learn_from_options(cli::Tool& tool, TreePupil& pupil, const Setup& setup, const Options& o) {
  if (!o.question) throw Error("--teach needs a --question that tells the thing from the guess");
  tree::TreeGame game(pupil.file().tree(), setup.rules);
  replay_until_stumped(game, o);
  tree::Lesson lesson = tree::lesson_at(pupil.file().tree(), game.first_wrong_guess());
  lesson.thing = trim(*o.teach);
  lesson.question = trim(*o.question);
  lesson.reply = o.reply.value_or(lesson.reply);
  const std::vector<std::string> warnings = oddities(pupil.file().tree(), game, lesson);
  pupil.learn(lesson);
  for (const std::string& warning : warnings) tool.warn()({}, warning);
  return true;
}

bool learn_from_options(cli::Tool& tool, TablePupil& pupil, const Setup& setup, const Options& o) {
  const auto game = tree::make_game(pupil.file().table(), setup.rules.limit);
  replay_until_stumped(*game, o);
  tree::TableLesson lesson = tree::lesson_of(*game, setup.rules.limit);
  lesson.thing = trim(*o.teach);
  const auto known = tree::find_known(pupil.file().table(), lesson);
  const bool is_filter = o.output == "-";  // Then stdout is for the table, changed or not.
  if (!known || is_filter) pupil.learn(lesson);
  if (!known) return true;
  for (const std::string& line : explanation(*known, Phrasebook(is_filter ? "en" : o.language()))) {
    is_filter ? tool.warn()({}, line) : tool.out.line(line);
  }
  return false;
}

Status teach(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --teach", game_options(o, false),
                       {&o.teach, &o.answers, &o.expect, &o.question, &o.reply, &o.output});
  const Setup setup(tool, o);
  if (!o.answers) throw Error("--teach needs --answers that lead to a wrong guess");

  return with_pupil(tool, setup, o, [&](auto& pupil) {
    const bool replaces_other_file = pupil.replaces_other_file();
    if (learn_from_options(tool, pupil, setup, o) && replaces_other_file) {
      tool.warn()({*o.output},
                  "this replaced another file; to add lessons to a file, name it as the tree");
    }
    return Status::done;
  });
}

Status run(cli::Tool& tool, const Options& o) {
  if (o.expect && !o.answers) throw Error("--expect goes with --answers");
  if (o.batch) return serve_batch(tool, o);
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
