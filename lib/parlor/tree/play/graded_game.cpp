#include "parlor/tree/play/graded_game.hpp"

#include <utility>

#include "parlor/tree/play/table_game.hpp"

namespace parlor::tree {

GradedGame::GradedGame(const Table& table, std::size_t limit)
    : table_(table), start_{Beliefs(table), limit}, now_(start_) {
  if (table.things.empty()) throw Error(Place{table.name}, "the table has no things to guess");
  if (!table.is_graded) throw Error(Place{table.name}, "the table has no grades");
  choose();
  start_ = now_;
}

Step GradedGame::step() const {
  return {now_.state,
          now_.state == State::question ? table_.questions[now_.subject].text
                                        : table_.things[now_.subject].name,
          now_.asked};
}

bool GradedGame::can_extend() const {
  return now_.state == State::stumped && now_.beliefs.is_any_left() && !now_.extended_after;
}

// The last guess now counts as a question, like any that the game goes on from.
void GradedGame::extend() {
  if (!can_extend()) return;
  now_.extended_after = now_.answers.size();
  now_.limit += 1 + extra_questions;
  ++now_.asked;
  now_.state = State::question;
  choose();
}

void GradedGame::restart() { now_ = start_; }

void GradedGame::apply(Answer answer) {
  take(answer);
  choose();
}

void GradedGame::turn_to(State state, std::size_t subject) {
  now_.state = state;
  now_.subject = subject;
}

void GradedGame::take(Answer answer) {
  now_.answers.push_back(answer);
  if (now_.state == State::question) {
    now_.beliefs.weigh(now_.subject, answer);
    ++now_.asked;
  } else if (answer == Answer::yes) {
    now_.state = State::guessed;
  } else {
    reject_guess();
  }
}

void GradedGame::revert_last() {
  Position old = std::exchange(now_, start_);
  old.answers.pop_back();
  for (const Answer answer : old.answers) {
    apply(answer);
    if (now_.answers.size() == old.extended_after) extend();
  }
}

void GradedGame::reject_guess() {
  if (!now_.first_wrong) now_.first_wrong = now_.subject;
  now_.beliefs.rule_out(now_.subject);
  if (now_.beliefs.is_any_left() && (now_.limit == 0 || now_.asked < now_.limit)) {
    ++now_.asked;
    return;
  }
  now_.state = State::stumped;
  now_.subject = *now_.first_wrong;
}

void GradedGame::choose() {
  if (step().is_over()) return;
  const std::size_t turns = now_.limit == 0 ? SIZE_MAX : now_.limit - now_.asked;
  const std::optional<std::size_t> question = now_.beliefs.best_question(turns);
  now_.state = question ? State::question : State::guess;
  now_.subject = question ? *question : now_.beliefs.likeliest();
}

std::unique_ptr<Game> make_game(const Table& table, std::size_t limit) {
  if (table.is_graded) return std::make_unique<GradedGame>(table, limit);
  return std::make_unique<TableGame>(table, limit);
}

}  // namespace parlor::tree
