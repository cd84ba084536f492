// No answer rules a thing out, since players slip. An answer that the table contradicts adds doubts
// to a thing, and each doubt makes it a third as likely. The next question is the one that splits
// the likelihood most evenly.
#include "parlor/tree/play/table_game.hpp"

#include <algorithm>
#include <array>

#include "parlor/text/unicode.hpp"

namespace parlor::tree {
namespace {

// A player who slips once in ten times gives a wrong
// answer a ninth as often as the right one, which is two doubts; an unsure answer is one.
constexpr std::size_t doubts_from(Answer answer) {
  return static_cast<std::size_t>(certainty_of(answer));
}

/// By how many more doubts a thing has than the likeliest one.
constexpr auto weight_by_doubts = [] {
  std::array<std::uint64_t, 28> weights{};
  std::uint64_t weight = 1;
  for (std::size_t at = weights.size(); at-- > 0; weight *= 3) weights.at(at) = weight;
  return weights;
}();

/// The likelihood on the lighter side of a question; what is unknown is on neither.
std::uint64_t evenness(const Question& question, const std::vector<std::uint64_t>& weights) {
  if (question.yes.empty()) return 0;  // As in the columns that short rows never reach.
  std::uint64_t yes = 0;
  std::uint64_t no = 0;
  for (std::size_t thing = 0; thing < weights.size(); ++thing) {
    const Fact fact = question.fact(thing);
    yes += fact == Fact::yes ? weights[thing] : 0;
    no += fact == Fact::no ? weights[thing] : 0;
  }
  return std::min(yes, no);
}

}  // namespace

TableGame::TableGame(const Table& table, std::size_t limit) : table_(table), limit_(limit) {
  if (table.things.empty()) throw Error(Place{table.name}, "the table has no things to guess");
  restart();
}

Step TableGame::step() const {
  return {now_.state,
          now_.state == State::question ? table_.questions[now_.subject].text
                                        : table_.things[now_.subject].name,
          now_.asked};
}

void TableGame::restart() {
  now_ = {};
  now_.doubts.resize(table_.things.size(), 0);
  now_.is_asked.resize(table_.questions.size());
  choose();
}

void TableGame::apply(Answer answer) {
  take(answer);
  choose();
}

void TableGame::turn_to(State state, std::size_t subject) {
  now_.state = state;
  now_.subject = subject;
}

void TableGame::take(Answer answer) {
  if (now_.state == State::question) {
    weigh(answer);
  } else if (answer == Answer::yes) {
    now_.state = State::guessed;
  } else {
    reject_guess();
  }
}

void TableGame::weigh(Answer answer) {
  const Question& question = table_.questions[now_.subject];
  const Fact denied = branch_of(answer) == Branch::yes ? Fact::no : Fact::yes;
  for (std::size_t thing = 0; thing < now_.doubts.size(); ++thing) {
    auto& doubts = now_.doubts[thing];
    if (doubts && question.fact(thing) == denied) *doubts += doubts_from(answer);
  }
  for (std::size_t at = 0; at < table_.questions.size(); ++at) {
    if (table_.questions[at].text == question.text) now_.is_asked[at] = true;
  }
  ++now_.asked;
}

void TableGame::reject_guess() {
  if (!now_.first_wrong) now_.first_wrong = now_.subject;
  const std::string name = caseless(table_.things[now_.subject].name);
  bool is_any_left = false;
  for (std::size_t thing = 0; thing < now_.doubts.size(); ++thing) {
    if (caseless(table_.things[thing].name) == name) now_.doubts[thing].reset();
    is_any_left = is_any_left || now_.doubts[thing];
  }
  if (is_any_left && !is_out_of_questions()) {
    ++now_.asked;
  } else {
    now_.state = State::stumped;
    now_.subject = *now_.first_wrong;
  }
}

// A guess is put once it splits the likelihood as evenly as any question does. In the last third
// of a game half of that is enough, which wins more: nobody slips on a guess, and it may be right.
void TableGame::choose() {
  if (now_.state == State::guessed || now_.state == State::stumped) return;
  const std::vector<Weight> weights = this->weights();
  const auto likeliest = std::ranges::max_element(weights);
  now_.state = State::guess;
  now_.subject = static_cast<std::size_t>(likeliest - weights.begin());
  if (is_out_of_questions()) return;

  const bool is_late = limit_ > 0 && now_.asked >= limit_ - limit_ / 3;
  Weight best = *likeliest * (is_late ? 2 : 1);
  for (std::size_t at = 0; at < table_.questions.size(); ++at) {
    if (now_.is_asked[at]) continue;
    const Weight split = evenness(table_.questions[at], weights);
    if (split <= best) continue;
    best = split;
    now_.state = State::question;
    now_.subject = at;
  }
}

std::vector<TableGame::Weight> TableGame::weights() const {
  std::size_t fewest = SIZE_MAX;
  for (const auto& doubts : now_.doubts) fewest = std::min(fewest, doubts.value_or(fewest));
  std::vector<Weight> weights;
  weights.reserve(now_.doubts.size());
  for (const auto& doubts : now_.doubts) {
    weights.push_back(
        doubts ? weight_by_doubts.at(std::min(*doubts - fewest, weight_by_doubts.size() - 1)) : 0);
  }
  return weights;
}

}  // namespace parlor::tree
