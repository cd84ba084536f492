#include "parlor/word/solve/rater.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "parlor/word/solve/play_out.hpp"
#include "parlor/word/solve/search.hpp"

namespace parlor::word {

Rating Rater::rate(std::string_view secret) {
  if (dictionary_.shed_codes()) positions_.clear();
  Codebook& codebook = dictionary_.codebook();
  const Position* position = nullptr;
  const auto choose = [&](const Pattern& pattern, const Codes& tried) {
    position = &position_at(pattern, tried, position);
    return position->hint ? position->hint : next_common_letter(pattern);
  };
  return play_out(codebook.encode(secret), lives_, codebook, choose);
}

const Rater::Position& Rater::position_at(const Pattern& pattern, const Codes& tried,
                                          const Position* before) {
  Codes key;
  if (before != &uncached_) {
    key = pattern.shown() + Code{0} + tried;
    if (const auto known = positions_.find(key); known != positions_.end()) return known->second;
  }
  Position position;
  if (before == nullptr) {
    position.words = dictionary_.fitting(pattern);
  } else {
    std::ranges::copy_if(before->words, std::back_inserter(position.words),
                         [&](const Candidate& word) { return pattern.fits(word.codes); });
  }
  const std::vector<Tally> tallies = count_letters(position.words, pattern, dictionary_.codebook());
  position.hint = best_letter(position.words, tallies, pattern.lives_left());
  return (position.words.size() > 1 ? positions_[key] : uncached_) = std::move(position);
}

std::optional<Code> Rater::next_common_letter(const Pattern& pattern) {
  const Codes letters = open_letters(dictionary_, pattern);
  return letters.empty() ? std::nullopt : std::optional(letters.front());
}

}  // namespace parlor::word
