#include "parlor/tree/play/game.hpp"

namespace parlor::tree {

Step Game::step() const {
  if (verdict_) {
    return {verdict_ == Branch::yes ? State::guessed : State::stumped, tree_.text(at_), asked_};
  }
  if (tree_.is_leaf(at_)) return {State::guess, tree_.text(at_), asked_};
  if (asked_ == default_limit) return {State::limit, {}, asked_};
  return {State::question, tree_.text(at_), asked_};
}

void Game::answer(Branch branch) {
  if (tree_.is_leaf(at_)) {
    verdict_ = branch;
  } else {
    at_ = tree_.child(at_, branch);
    ++asked_;
  }
}

void replay(Game& game, std::string_view answers) {
  for (const Branch answer : parse_answers(answers)) {
    if (game.step().is_over()) throw Error("answers are left over after the end of the game");
    game.answer(answer);
  }
}

}  // namespace parlor::tree
