#include "parlor/tree/play/game.hpp"

#include "parlor/text/escape.hpp"

namespace parlor::tree {

bool Game::accepts(Answer answer) const {
  const Step now = step();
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
    history_.push_back(answer);
    apply(answer);
  } else if (!history_.empty()) {
    history_.pop_back();
    restart();
    for (const Answer earlier : history_) apply(earlier);
  }
}

void Game::start_over() {
  history_.clear();
  restart();
}

void replay(Game& game, std::string_view answers) {
  for (const Answer answer : parse_answers(answers)) game.play(answer);
}

}  // namespace parlor::tree
