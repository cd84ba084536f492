// How many words hold each letter.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "parlor/word/solve/pattern.hpp"

namespace parlor::word {

struct Tally {
  Code letter;
  std::size_t words;
};

/// The letters that are open in `pattern`, most held first, and equals in the order of their bytes.
std::vector<Tally> count_letters(std::span<const Candidate> words, const Pattern& pattern,
                                 const Codebook& codebook);

}  // namespace parlor::word
