// The look-ahead that finds the letter which loses hangman on the fewest words. search.cpp opens
// with the method.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "parlor/word/solve/tally.hpp"

namespace parlor::word {

/// The best letter for these different `words`, whose `tallies` these are; none if they are empty.
///
/// The search is bounded by work and starts afresh, so equal arguments give the same letter.
std::optional<Code> best_letter(std::span<const Candidate> words, std::span<const Tally> tallies,
                                std::size_t lives);

}  // namespace parlor::word
