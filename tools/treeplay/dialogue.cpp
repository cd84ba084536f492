#include "treeplay/dialogue.hpp"

#include "cli/terminal.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/play/choices.hpp"
#include "parlor/tree/play/graded_game.hpp"

namespace parlor::treeplay {
namespace {

using tree::Answer;
using tree::State;

std::string sure_answers(const Phrasebook& language) { return language.say("y") + ", n"; }

std::string all_answers(const Phrasebook& language) {
  return fmt::format("{}, p ({}), pn ({}), ? ({})", sure_answers(language),
                     language.say("probably"), language.say("probably not"),
                     language.say("no idea"));
}

bool is_sure_or_back(Answer answer) {
  return answer == Answer::yes || answer == Answer::no || answer == Answer::back;
}

std::string replies_path(bool is_tree_piped) {
  if (!is_tree_piped) return "-";
  if (cli::has_terminal()) return cli::terminal_path;
  throw Error("the tree came from stdin and there is no terminal to answer on; try --answers");
}

std::string prompt_for(const tree::Step& step, const Phrasebook& language) {
  const std::string text = printable(step.text);
  if (step.state == State::question) return fmt::format("{}. {}", step.asked + 1, text);
  return fmt::format("{} {}{}", language.say("My guess:"), text, contains(text, '?') ? "" : "?");
}

std::string last_line_for(const tree::Step& step, const Phrasebook& language) {
  if (step.state == State::end) return printable(step.text);
  const std::string you_win = ' ' + language.say("You win!");
  if (step.state == State::limit) return language.say("I am out of questions.") + you_win;
  if (step.state == State::stumped) return language.say("I give up.") + you_win;
  return language.counted(step.asked, "I win, after {} question!", "I win, after {} questions!");
}

void show_place(const tree::TreeGame& guide, Output& out) {
  out.put('\n');
  for (const std::string_view step : guide.steps()) out.line(printable(step));
  out.line(printable(guide.step().text));
  for (std::size_t number = 0; const std::string_view choice : guide.choices())
    out.print("  {}. {}\n", ++number, printable(choice));
}

}  // namespace

Dialogue::Dialogue(cli::Tool& tool, std::string_view language, bool is_tree_piped, bool is_guide)
    : tool_(tool),
      out_(tool.out),
      prompter_(tool, language, replies_path(is_tree_piped)),
      is_guide_(is_guide) {}

void Dialogue::play(tree::Game& game) {
  if (has_explained_) out_.put('\n');
  if (!is_guide_) out_.line(say("Think of something, and I will try to name it."));
  if (!std::exchange(has_explained_, true)) {
    const std::string usual =
        is_guide_ && is_interactive() ? sure_answers(language()) : all_answers(language());
    list_answers(as_named_guide(game) != nullptr ? say("a number, a label or its start") : usual);
  }
  resume(game);
}

void Dialogue::resume(tree::Game& game) {
  ask_to_the_end(game);
  while (is_guide_ && is_interactive() && !has_left()) {
    const Go go = confirm(say("Start again?"));
    if (go == Go::out) leaving_ = cli::Status::done;
    if (go != Go::back) return;
    game.take_last_back();
    ask_to_the_end(game);
  }
}

void Dialogue::ask_to_the_end(tree::Game& game) {
  if (tree::TreeGame* guide = as_named_guide(game)) return ask_choices(*guide);
  // A guide never returns to an open branch, so an unsure answer would pass for a sure one.
  const bool needs_sure = is_guide_ && is_interactive();
  while (!game.step().is_over() || extends(game)) {
    const tree::Step step = game.step();
    const auto line = ask(prompt_for(step, language()));
    if (!line) return;
    const auto answer = tree::parse_answer(*line, language());
    if (answer && game.accepts(*answer) && (!needs_sure || is_sure_or_back(*answer))) {
      game.play(*answer);
    } else {
      const bool is_guess = step.state == State::guess;
      list_answers(needs_sure || is_guess ? sure_answers(language()) : all_answers(language()));
    }
  }
  out_.line(last_line_for(game.step(), language()));
}

void Dialogue::ask_choices(tree::TreeGame& guide) {
  for (bool has_moved = true;;) {
    const std::vector<std::string_view> choices = guide.choices();
    if (has_moved) show_place(guide, out_);
    if (choices.empty()) return;
    const auto line = prompter_.ask(">");
    const auto choice = line ? tree::find_choice(choices, *line) : std::nullopt;
    const auto answer = line && !choice ? tree::parse_answer(*line, language()) : std::nullopt;
    if (!line || answer == Answer::quit) {
      leaving_ = line ? cli::Status::done : prompter_.end_of_input();
      return;
    }
    has_moved = choice || answer == Answer::back;
    if (choice) guide.choose(*choice);
    if (answer == Answer::back) guide.take_last_back();
    if (!has_moved) list_answers(say("{}; or a number", printable(join(choices, ", "))));
  }
}

bool Dialogue::extends(tree::Game& game) {
  auto* graded = dynamic_cast<tree::GradedGame*>(&game);
  if (graded == nullptr || !graded->can_extend() || !is_interactive()) return false;
  static_assert(tree::GradedGame::extra_questions == 5);
  const Go go = confirm(say("I am out of questions.") + ' ' + say("May I ask five more?"));
  if (go == Go::on) graded->extend();
  if (go == Go::back) game.take_last_back();
  return go != Go::out;
}

Go Dialogue::ask_text(std::string_view prompt, std::string& text,
                      const std::function<void()>& check) {
  while (const auto line = ask(prompt)) {
    const auto answer = tree::parse_answer(*line, language());
    if (answer == Answer::back) return Go::back;
    if (answer && is_interactive() && tree::certainty_of(*answer) == tree::Certainty::sure) {
      out_.line(say("Sorry, {} looks like an answer; use more words, b (back) or q (quit).",
                    quote(*line)));
      continue;
    }
    text = *line;
    try {
      check();
      return Go::on;
    } catch (const Error& refusal) {
      out_.line(say("Sorry, {}.", printable(tool_.message_of(refusal))));
    }
  }
  return Go::out;
}

Go Dialogue::ask_sure(std::string_view prompt, tree::Branch& branch) {
  while (const auto line = ask(prompt)) {
    const auto answer = tree::parse_answer(*line, language());
    if (answer == Answer::back) return Go::back;
    if (answer && is_sure_or_back(*answer)) {
      branch = branch_of(*answer);
      return Go::on;
    }
    list_answers(sure_answers(language()));
  }
  return Go::out;
}

Go Dialogue::confirm(std::string_view prompt) {
  const cli::Consent consent = prompter_.ask_consent(prompt, true);
  if (consent == cli::Consent::yes) return Go::on;
  if (consent == cli::Consent::back) return Go::back;
  if (consent == cli::Consent::quit) leaving_ = cli::Status::done;
  return Go::out;
}

// A guide has asked already, at its leaf.
bool Dialogue::wants_another() {
  if (has_left()) return false;
  return is_guide_ ? is_interactive() : prompter_.wants_another(say("Play again?"));
}

void Dialogue::list_answers(std::string_view answers) {
  out_.print("{}, b ({}), q ({})\n", say("Answers: {}", answers), say("back"), say("quit"));
}

void Dialogue::report_lesson(bool is_saved, std::string_view destination) {
  if (is_saved) out_.line(say("Thank you. That is saved in {}.", printable(destination)));
  if (!is_saved && is_interactive()) out_.line(say("This lesson is not saved."));
}

std::optional<std::string> Dialogue::ask(std::string_view prompt) {
  auto line = prompter_.ask(prompt);
  if (line && tree::parse_answer(*line, language()) != Answer::quit) return line;
  leaving_ = line ? cli::Status::done : prompter_.end_of_input();
  return std::nullopt;
}

}  // namespace parlor::treeplay
