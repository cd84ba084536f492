// One whole game against a known secret, whichever solver chooses the letters.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "parlor/word/solve/pattern.hpp"
#include "parlor/word/solve/rater.hpp"

namespace parlor::word {

/// The letters that are still worth trying, commonest first. A list may lack some that a secret
/// has, so the English ones follow.
inline Codes open_letters(Dictionary& dictionary, const Pattern& pattern) {
  Codes letters = dictionary.common_letters();
  letters += dictionary.codebook().encode(english_letters);
  std::erase_if(letters, [&](Code code) { return !pattern.is_open(code); });
  return letters;
}

/// `choose(pattern, tried)` gives the next letter, or none to give up.
template <typename Choose>
Rating play_out(const Codes& secret, std::size_t lives, Codebook& codebook, Choose choose) {
  Pattern pattern(secret, lives, codebook);
  Rating rating;
  Codes tried;
  while (std::ranges::any_of(secret, [&](Code code) { return pattern.is_open(code); })) {
    if (rating.misses == lives) return rating;
    const std::optional<Code> letter = choose(pattern, tried);
    if (!letter) return rating;
    tried += *letter;
    rating.letters += codebook.text_of(*letter);
    if (!pattern.play(*letter, secret)) ++rating.misses;
  }
  rating.is_won = true;
  return rating;
}

}  // namespace parlor::word
