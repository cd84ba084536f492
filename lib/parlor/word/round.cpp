#include "parlor/word/round.hpp"

#include <algorithm>
#include <utility>

#include "parlor/word/mask.hpp"

namespace parlor::word {

Round::Round(Word secret, std::optional<std::size_t> lives)
    : word_(std::move(secret)), lives_(lives) {
  index_word();
}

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
  index_word();
}

std::optional<std::size_t> Round::lives_left() const {
  if (!lives_) return std::nullopt;
  return *lives_ - misses_;
}

Status Round::status() const {
  if (hidden_ == 0) return Status::won;
  return lives_ == misses_ ? Status::lost : Status::playing;
}

Result Round::judge(const Guess& guess) {
  if (status() != Status::playing) return Result::late;
  const std::vector<Letter>& in_full = word_.letters_in_full();
  const bool is_in_full = !in_full.empty() && guess.letters.size() == in_full.size();
  const bool fits = is_in_full || guess.letters.size() == by_letter_.size();
  if (guess.kind == Guess::Kind::attempt && !fits) return Result::invalid;
  const bool is_letter = guess.kind == Guess::Kind::letter;
  if (!tried_.emplace(is_letter, guess.letters).second) return Result::repeat;
  if (is_letter) return judge_letter(guess.letters.front());
  if (!fits || guess.letters != (is_in_full ? in_full : letters(word_))) return Result::miss;
  reveal_all(word_);
  hidden_ = 0;
  return Result::hit;
}

Result Round::judge_letter(const Letter& letter) {
  const auto letter_at = [&](std::size_t index) -> const Letter& { return word_[index].letter; };
  const std::size_t before = hidden_;
  for (auto slot = std::ranges::lower_bound(by_letter_, letter, {}, letter_at);
       slot != by_letter_.end() && letter_at(*slot) == letter; ++slot) {
    if (word_[*slot].is_visible) continue;
    word_.toggle(*slot);
    --hidden_;
  }
  return hidden_ < before ? Result::hit : Result::miss;
}

void Round::index_word() {
  by_letter_.clear();
  by_letter_.reserve(word_.size());
  hidden_ = 0;
  for (std::size_t index = 0; index < word_.size(); ++index) {
    if (!word_[index].letter.empty()) by_letter_.push_back(index);
    if (!word_[index].is_visible) ++hidden_;
  }
  std::ranges::sort(by_letter_, {},
                    [&](std::size_t index) -> const Letter& { return word_[index].letter; });
}

}  // namespace parlor::word
