// One whole game against a known secret, whichever solver chooses the letters.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "parlor/word/solve/pattern.hpp"
#include "parlor/word/solve/rater.hpp"

namespace parlor::word {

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
