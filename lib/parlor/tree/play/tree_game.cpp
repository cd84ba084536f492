#include "parlor/tree/play/tree_game.hpp"

#include <tuple>

#include "parlor/text/unicode.hpp"
#include "parlor/tree/shape.hpp"

namespace parlor::tree {

// Fewest sure answers contradicted, then the least certain answer, then the latest one.
bool TreeGame::Lead::operator<(const Lead& other) const {
  return std::tuple(other.doubted.size(), certainty_of(other.against.answer), against.turn, at) <
         std::tuple(doubted.size(), certainty_of(against.answer), other.against.turn, other.at);
}

TreeGame::TreeGame(const Tree& tree, const Rules& rules)
    : tree_(tree), rules_(rules), now_{{tree.root()}} {
  require_questions(tree, rules.is_guide ? "a guide" : "a game");
}

Step TreeGame::step() const {
  const auto at = [&](State state, NodeId id) { return Step{state, tree_.text(id), now_.asked}; };
  const NodeId id = now_.lead.at;
  if (now_.verdict == State::guessed) return at(State::guessed, id);
  if (now_.verdict == State::stumped) return at(State::stumped, now_.first_wrong);
  if (tree_.is_leaf(id)) return at(rules_.is_guide ? State::end : State::guess, id);
  if (!is_out_of_questions()) return at(State::question, id);
  if (now_.first_wrong != no_node) return at(State::stumped, now_.first_wrong);
  return {State::limit, {}, now_.asked};
}

void TreeGame::apply(Answer answer) {
  if (!tree_.is_leaf(now_.lead.at)) {
    const Told told{answer, now_.asked++};
    now_.told.insert_or_assign(caseless(tree_.text(now_.lead.at)), told);
    follow(told);
    if (now_.first_wrong != no_node && !skip_what_is_known()) now_.verdict = State::stumped;
  } else if (answer == Answer::yes) {
    now_.verdict = State::guessed;
  } else {
    reject_guess();
  }
}

// A lead that already takes an answer for a slip does so again where its question recurs.
void TreeGame::follow(const Told& told) {
  Lead& lead = now_.lead;
  const Branch said = branch_of(told.answer);
  const Branch taken = lead.doubted.contains(told.turn) ? other(said) : said;
  const bool is_sure = certainty_of(told.answer) == Certainty::sure;
  if (!is_sure || rules_.retries) {
    Lead aside{tree_.child(lead.at, other(taken)), told, lead.doubted};
    if (is_sure) aside.doubted.insert(told.turn);
    now_.open.push(std::move(aside));
  }
  lead.at = tree_.child(lead.at, taken);
}

void TreeGame::reject_guess() {
  if (now_.first_wrong == no_node) now_.first_wrong = now_.lead.at;
  now_.rejected.insert(caseless(tree_.text(now_.lead.at)));
  if (!is_out_of_questions() && skip_what_is_known()) {
    ++now_.asked;
  } else {
    now_.verdict = State::stumped;
  }
}

// Moves on to a new question or guess, if one is left. No node is reached twice, so this ends.
bool TreeGame::skip_what_is_known() {
  for (;;) {
    const std::string text = caseless(tree_.text(now_.lead.at));
    if (!tree_.is_leaf(now_.lead.at)) {
      const auto told = now_.told.find(text);
      if (told == now_.told.end()) return true;
      follow(told->second);
    } else if (!now_.rejected.contains(text)) {
      return true;
    } else if (now_.open.empty()) {
      return false;
    } else {
      now_.lead = now_.open.top();
      now_.open.pop();
    }
  }
}

bool TreeGame::is_out_of_questions() const {
  const bool is_waiting = rules_.limit_waits && now_.first_wrong == no_node;
  return rules_.limit > 0 && now_.asked >= rules_.limit && !is_waiting && !rules_.is_guide;
}

}  // namespace parlor::tree
