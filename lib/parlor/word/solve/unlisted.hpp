// A solver for a secret that the list may lack, or that is a phrase.
//
// For each word of the mask, the listed words that fit are weighed together with a few imagined
// ones, which are spelled as the list is. It guesses the letter that is likeliest to be in any
// word.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "parlor/word/solve/rater.hpp"
#include "parlor/word/solve/spelling.hpp"

namespace parlor::word {

class UnlistedSolver {
 public:
  /// `dictionary` must outlive it.
  explicit UnlistedSolver(Dictionary& dictionary)
      : dictionary_(dictionary), spelling_(dictionary) {}

  /// Nothing only if there is no blank, or every letter has been tried.
  std::optional<Code> hint(const Pattern& pattern);

  /// Plays a game by following `hint`.
  Rating rate(std::string_view secret, std::size_t lives);

 private:
  /// By the code of a letter.
  using Chances = std::unordered_map<Code, Chance>;

  Chances with_fitting_words(const Pattern& pattern, Chances imagined, std::uint64_t weight);
  Chances chances_in_word(const Pattern& word);

  Dictionary& dictionary_;
  Spelling spelling_;
  /// The first hints of games, which many share, by the mask and the letters tried.
  std::unordered_map<Codes, std::optional<Code>> openings_;
};

}  // namespace parlor::word
