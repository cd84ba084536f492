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
  if (before != &passing_) {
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
  return (position.words.size() > 1 ? positions_[key] : passing_) = std::move(position);
}

// A list may lack letters that a secret has, so the English ones follow.
std::optional<Code> Rater::next_common_letter(const Pattern& pattern) {
  Codes letters = dictionary_.common_letters();
  letters += dictionary_.codebook().encode(english_letters);
  const auto found =
      std::ranges::find_if(letters, [&](Code code) { return pattern.is_open(code); });
  if (found == letters.end()) return std::nullopt;
  return *found;
}

}  // namespace parlor::word
