#include "treeplay/dialogue.hpp"

#include "cli/terminal.hpp"
#include "parlor/text/escape.hpp"

namespace parlor::treeplay {
namespace {

using tree::Answer;
using tree::State;

constexpr std::string_view any_answer =
    "y, n, p (probably), pn (probably not), ? (no idea), b (back), q (quit)";
constexpr std::string_view sure_answer = "y, n, b (back), q (quit)";

std::string replies_path(bool is_tree_piped) {
  if (!is_tree_piped) return "-";
  if (cli::has_terminal()) return cli::terminal_path;
  throw Error("the tree came from stdin and there is no terminal to answer on; try --answers");
}

std::string prompt_for(const tree::Step& step) {
  const std::string text = printable(step.text);
  if (step.state == State::question) return fmt::format("{}. {}", step.asked + 1, text);
  return fmt::format("My guess: {}{}", text, contains(text, '?') ? "" : "?");
}

std::string last_line_for(const tree::Step& step) {
  if (step.state == State::end) return printable(step.text);
  if (step.state == State::limit) return "I am out of questions. You win!";
  if (step.state == State::stumped) return "I give up. You win!";
  return fmt::format("I win, after {}!", count_of(step.asked, "question"));
}

/// A guess as it is named in a sentence.
std::string named(std::string_view guess) {
  return quote(guess.substr(0, guess.find_last_not_of('?') + 1));
}

}  // namespace

Dialogue::Dialogue(cli::Tool& tool, bool is_tree_piped, bool is_guide)
    : out_(tool.out), prompter_(tool, replies_path(is_tree_piped)), is_guide_(is_guide) {}

void Dialogue::play(tree::Game& game) {
  if (has_explained_) out_.put('\n');
  if (!is_guide_) out_.line("Think of something, and I will try to name it.");
  if (!std::exchange(has_explained_, true)) out_.print("Answers: {}\n", any_answer);

  for (tree::Step step = game.step(); !step.is_over(); step = game.step()) {
    const auto line = ask(prompt_for(step));
    if (!line) return;
    const auto answer = tree::parse_answer(*line);
    if (answer == Answer::quit) {
      leaving_ = cli::Status::done;
      return;
    }
    if (answer && game.accepts(*answer)) {
      game.play(*answer);
    } else {
      out_.print("Answers: {}\n", step.state == State::guess ? sure_answer : any_answer);
    }
  }
  out_.line(last_line_for(game.step()));
}

void Dialogue::teach(Pupil& pupil, tree::Lesson lesson) {
  lesson.question = "?";  // A stand-in, so that the thing can be tried on its own.
  if (!ask_text("What were you thinking of?", lesson.thing, pupil, lesson)) return;

  const tree::Tree& tree = pupil.file().tree();
  if (const auto turn = tree::find_wrong_turn(tree, lesson)) {
    out_.print("I know that one already: {} to {} led away from it.\n",
               name_of(tree.branch_to(*turn)), quote(tree.text(tree.parent(*turn))));
  }

  const std::string thing = named(lesson.thing);
  std::optional<Answer> reply = Answer::back;
  while (reply == Answer::back) {
    const std::string prompt =
        fmt::format("What question tells {} from {}?", thing, named(lesson.guess));
    if (!ask_text(prompt, lesson.question, pupil, lesson)) return;
    reply = ask_sure(fmt::format("And what is the answer for {}?", thing));
  }
  if (!reply) return;
  lesson.reply = branch_of(*reply);
  pupil.learn(lesson);
  out_.print("Thank you. That is saved in {}.\n", printable(pupil.destination()));
}

bool Dialogue::wants_another() {
  return !has_left() && prompter_.wants_another(is_guide_ ? "Start again?" : "Play again?");
}

std::optional<std::string> Dialogue::ask(std::string_view prompt) {
  auto line = prompter_.ask(prompt);
  if (!line) leaving_ = prompter_.end_of_input();
  return line;
}

// Fills `text`, a part of `lesson`, until the file can take that lesson.
bool Dialogue::ask_text(std::string_view prompt, std::string& text, const Pupil& pupil,
                        const tree::Lesson& lesson) {
  while (const auto line = ask(prompt)) {
    text = *line;
    try {
      pupil.file().taught(lesson);
      return true;
    } catch (const Error& refusal) {
      out_.print("Sorry, {}.\n", printable(refusal.what()));
    }
  }
  return false;
}

std::optional<Answer> Dialogue::ask_sure(std::string_view prompt) {
  while (const auto line = ask(prompt)) {
    const auto answer = tree::parse_answer(*line);
    if (answer == Answer::yes || answer == Answer::no || answer == Answer::back) return answer;
    if (answer == Answer::quit) {
      leaving_ = cli::Status::done;
      break;
    }
    out_.print("Answers: {}\n", sure_answer);
  }
  return std::nullopt;
}

}  // namespace parlor::treeplay
