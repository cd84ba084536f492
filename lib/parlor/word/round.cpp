#include "parlor/word/round.hpp"

#include <algorithm>
#include <utility>

#include "parlor/word/mask.hpp"

namespace parlor::word {

Round::Round(Word secret, std::optional<std::size_t> lives)
    : word_(std::move(secret)), lives_(lives) {}

Result Round::play(const Guess& guess) {
  const Result result = judge(guess);
  if (result == Result::miss) ++misses_;
  turns_.push_back({guess, result});
  return result;
}

void Round::swap_secret(Word secret) {
  for (std::size_t index = 0; index < word_.size(); ++index) {
    if (secret[index].is_visible != word_[index].is_visible) secret.toggle(index);
  }
  word_ = std::move(secret);
}

std::optional<std::size_t> Round::lives_left() const {
  if (!lives_) return std::nullopt;
  return *lives_ - misses_;
}

Status Round::status() const {
  if (is_solved(word_)) return Status::won;
  return lives_ == misses_ ? Status::lost : Status::playing;
}

Result Round::judge(const Guess& guess) {
  if (status() != Status::playing) return Result::late;
  if (guess.kind == Guess::Kind::attempt && guess.letters.size() != letters(word_).size()) {
    return Result::invalid;
  }
  if (is_repeat(guess)) return Result::repeat;
  if (guess.kind == Guess::Kind::letter) {
    return reveal(word_, guess.letters.front()) > 0 ? Result::hit : Result::miss;
  }
  if (guess.letters != letters(word_)) return Result::miss;
  reveal_all(word_);
  return Result::hit;
}

bool Round::is_repeat(const Guess& guess) const {
  const auto is_letter = [](const Guess& any) { return any.kind == Guess::Kind::letter; };
  return std::ranges::any_of(turns_, [&](const Turn& turn) {
    return turn.result != Result::invalid && is_letter(turn.guess) == is_letter(guess) &&
           turn.guess.letters == guess.letters;
  });
}

}  // namespace parlor::word
