#include "treeplay/lessons.hpp"

#include "parlor/text/escape.hpp"

namespace parlor::treeplay {
namespace {

using tree::Branch;
using tree::NodeId;

/// A guess as it is named in a sentence.
std::string named(std::string_view guess) {
  return quote(guess.substr(0, guess.find_last_not_of('?') + 1));
}

bool is_sure(std::optional<tree::Answer> answer) {
  return answer && certainty_of(*answer) == tree::Certainty::sure;
}

/// Warnings about what the tree has already.
std::vector<std::string> repetitions(const tree::Tree& tree, const tree::Lesson& lesson) {
  std::vector<std::string> found;
  if (const auto turn = tree::find_wrong_turn(tree, lesson)) {
    found.push_back(fmt::format("{} is in the tree already; {} to {} led away from it",
                                named(lesson.thing), name_of(tree.branch_to(*turn)),
                                quote(tree.text(tree.parent(*turn)))));
  }
  if (const auto id = tree::find_repeated_question(tree, lesson)) {
    found.push_back(fmt::format("{} is already asked on the way to {}", quote(tree.text(*id)),
                                named(lesson.guess)));
  }
  return found;
}

/// The prompts of one lesson. Each stage asks at most once and names the next, so any can go back.
class Interview {
 public:
  Interview(cli::Tool& tool, Dialogue& dialogue, TreePupil& pupil, const tree::TreeGame& game)
      : tool_(tool), dialogue_(dialogue), pupil_(pupil), tree_(pupil.file().tree()), game_(game) {}

  Go run() {
    for (Stage stage = Stage::thing;;) {
      switch (stage) {
        case Stage::game: return Go::back;
        case Stage::thing: stage = ask_thing(); break;
        case Stage::place: stage = ask_place(); break;
        case Stage::question: stage = ask_question(); break;
        case Stage::reply: stage = ask_reply(); break;
        case Stage::review:
          stage = dialogue_.is_interactive() ? review_with_person() : review_piped();
          break;
        case Stage::save:
          pupil_.learn(lesson_);
          dialogue_.report_lesson(true, pupil_.destination());
          return Go::on;
        case Stage::drop: dialogue_.report_lesson(false, pupil_.destination()); return Go::out;
      }
    }
  }

 private:
  enum class Stage { game, thing, place, question, reply, review, save, drop };

  static Stage after(Go go, Stage back, Stage on) {
    if (go == Go::out) return Stage::drop;
    return go == Go::back ? back : on;
  }

  Go ask_text(std::string_view prompt, std::string& text) {
    return dialogue_.ask_text(prompt, text, [&] { pupil_.file().taught(lesson_); });
  }

  Stage ask_thing() {
    lesson_ = tree::lesson_at(tree_, game_.first_wrong_guess());
    lesson_.question = "?";  // A stand-in, so that the thing can be tried on its own.
    return after(ask_text(dialogue_.say("What were you thinking of?"), lesson_.thing), Stage::game,
                 Stage::place);
  }

  /// Where sure answers lead: to a guess, or to a question that has had none.
  NodeId follow_sure_answers() const {
    const auto way = game_.first_way();
    auto settled = settled_.begin();
    NodeId id = tree_.root();
    for (std::size_t depth = 0; !tree_.is_leaf(id); ++depth) {
      const bool is_on_way = depth < way.size() && way[depth].question == id;
      const auto answer = is_on_way ? way[depth].answer : game_.answer_to(tree_.text(id));
      if (answer && is_sure(answer)) {
        id = tree_.child(id, branch_of(*answer));
      } else if (settled != settled_.end()) {
        id = tree_.child(id, *settled++);
      } else {
        break;
      }
    }
    return id;
  }

  Stage ask_place() {
    const NodeId id =
        dialogue_.is_interactive() ? follow_sure_answers() : game_.first_wrong_guess();
    if (!tree_.is_leaf(id)) {
      Branch branch = Branch::yes;
      const Go go =
          dialogue_.ask_sure(dialogue_.say("I need a sure answer for {}: {}", named(lesson_.thing),
                                           printable(tree_.text(id))),
                             branch);
      if (go == Go::back) return unsettle();
      if (go == Go::out) return Stage::drop;
      settled_.push_back(branch);
      return Stage::place;
    }
    const tree::Lesson place = tree::lesson_at(tree_, id);
    lesson_.path = place.path;
    lesson_.guess = place.guess;
    if (tree::is_same_thing(lesson_.thing, lesson_.guess)) {
      tool_.out.line(
          dialogue_.say("I know that one already: those answers lead to {}.", named(place.guess)));
      return Stage::drop;
    }
    if (const auto turn = tree::find_wrong_turn(tree_, lesson_)) {
      const bool is_yes = tree_.branch_to(*turn) == Branch::yes;
      tool_.out.line(dialogue_.say("I know that one already: {} to {} led away from it.",
                                   is_yes ? dialogue_.say("yes") : dialogue_.say("no"),
                                   quote(tree_.text(tree_.parent(*turn)))));
    }
    return Stage::question;
  }

  /// Goes back to the last prompt for a sure answer, or else to the thing.
  Stage unsettle() {
    if (settled_.empty()) return Stage::thing;
    settled_.pop_back();
    return Stage::place;
  }

  Stage ask_question() {
    const Go go = ask_text(dialogue_.say("What question tells {} from {}?", named(lesson_.thing),
                                         named(lesson_.guess)),
                           lesson_.question);
    if (go == Go::back) return unsettle();
    return go == Go::on ? Stage::reply : Stage::drop;
  }

  Stage ask_reply() {
    const std::string prompt =
        dialogue_.say("And what is the answer for {}?", named(lesson_.thing));
    return after(dialogue_.ask_sure(prompt, lesson_.reply), Stage::question, Stage::review);
  }

  Stage review_with_person() {
    const bool is_yes = lesson_.reply == Branch::yes;
    tool_.out.print("  {}\n    {}: {}\n    {}: {}\n", printable(lesson_.question),
                    dialogue_.say("yes"), printable(is_yes ? lesson_.thing : lesson_.guess),
                    dialogue_.say("no"), printable(is_yes ? lesson_.guess : lesson_.thing));
    for (const std::string& warning : repetitions(tree_, lesson_)) tool_.warn()({}, warning);
    const std::string prompt = dialogue_.say("Save this in {}?", printable(pupil_.destination()));
    return after(dialogue_.confirm(prompt), Stage::reply, Stage::save);
  }

  // A pipe cannot be asked what it meant, and a tree of letters may well have a thing named y.
  Stage review_piped() {
    const bool is_thing_odd = is_sure(tree::parse_answer(lesson_.thing, dialogue_.language()));
    const bool is_question_odd =
        is_sure(tree::parse_answer(lesson_.question, dialogue_.language()));
    if (is_thing_odd && is_question_odd) {
      throw Error("answers are left over after the end of the game, so no lesson is saved");
    }
    if (is_thing_odd || is_question_odd) {
      tool_.warn()(
          {}, fmt::format("the {} {} looks like an answer", is_thing_odd ? "thing" : "question",
                          quote(is_thing_odd ? lesson_.thing : lesson_.question)));
    }
    for (const std::string& warning : oddities(tree_, game_, lesson_)) tool_.warn()({}, warning);
    return Stage::save;
  }

  cli::Tool& tool_;
  Dialogue& dialogue_;
  TreePupil& pupil_;
  const tree::Tree& tree_;
  const tree::TreeGame& game_;
  tree::Lesson lesson_;
  /// The sure answers given here, from the root down, to questions that had none in the game.
  std::vector<Branch> settled_;
};

}  // namespace

Go take_lesson(cli::Tool& tool, Dialogue& dialogue, TreePupil& pupil, const tree::TreeGame& game) {
  return Interview(tool, dialogue, pupil, game).run();
}

std::vector<std::string> oddities(const tree::Tree& tree, const tree::TreeGame& game,
                                  const tree::Lesson& lesson) {
  std::vector<std::string> found = repetitions(tree, lesson);
  for (const auto& [question, answer] : game.first_way()) {
    if (is_sure(answer)) continue;
    found.push_back(fmt::format("the answer to {} was unsure, and {} is filed under {}",
                                quote(tree.text(question)), named(lesson.thing),
                                name_of(branch_of(answer))));
  }
  return found;
}

}  // namespace parlor::treeplay
