#include "parlor/tree/play/game.hpp"

#include "parlor/text/escape.hpp"

namespace parlor::tree {

bool Game::accepts(Answer answer) const {
  const Step now = step();
  if (now.state == State::end) return answer == Answer::back;
  if (now.is_over() || answer == Answer::quit) return false;
  return now.state == State::question || answer == Answer::back ||
         certainty_of(answer) == Certainty::sure;
}

void Game::play(Answer answer) {
  if (!accepts(answer)) {
    if (step().is_over()) throw Error("answers are left over after the end of the game");
    if (answer == Answer::quit) throw Error("quit is no answer in a list; just leave it out");
    throw Error("the guess {} takes only yes, no or back", quote(step().text));
  }
  if (answer != Answer::back) {
    history_.push_back({step(), answer});
    apply(answer);
  } else {
    take_last_back();
  }
}

void Game::take_last_back() {
  if (history_.empty()) return;
  history_.pop_back();
  revert_last();
}

void Game::revert_last() {
  restart();
  for (const Turn& earlier : history_) apply(earlier.answer);
}

void Game::start_over() {
  history_.clear();
  restart();
}

void replay(Game& game, std::string_view answers) {
  for (const Answer answer : parse_answers(answers)) game.play(answer);
}

void replay_expecting(Game& game, std::string_view answers, std::string_view expected) {
  play_expecting(game, parse_answers(answers), expected);
}

void play_expecting(Game& game, std::vector<Answer> answers, std::string_view expected) {
  if (answers.empty()) {
    if (expected.empty()) return;
    throw Error("the list is empty, so no answer in it was given to {}", quote(expected));
  }
  const Answer last = answers.back();
  answers.pop_back();

  const auto changed = [&] {
    const Step now = game.step();
    return Error("the tree has changed: the answers lead to {}, not to {}; start a new game",
                 now.is_over() ? "the end of the game" : quote(now.text), quote(expected));
  };
  for (const Answer answer : answers) {
    if (answer != Answer::quit && !game.accepts(answer)) throw changed();
    game.play(answer);
  }
  // A script may have seen the text with its control characters escaped.
  const std::string_view text = game.step().text;
  if (printable(text) != printable(expected) && !game.follow_moved_guess(expected)) throw changed();
  game.play(last);
}

}  // namespace parlor::tree
