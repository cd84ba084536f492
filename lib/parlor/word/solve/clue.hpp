// What a guesser knows.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "parlor/word/alphabet.hpp"

namespace parlor::word {

inline constexpr std::size_t default_lives = 6;

struct Clue {
  /// In it "-", "_", "." and `blank` each stand for one hidden letter, or for themselves.
  std::string mask = {};
  std::string blank = "-";
  /// Where these slot numbers are known, exactly they are blanks, and only for letters.
  std::optional<std::vector<std::size_t>> hidden = {};

  std::vector<Letter> tried = {};
  std::vector<std::string> wrong_words = {};
  /// Whether a blank may be a letter that is shown elsewhere.
  bool is_crossword = false;

  std::size_t lives = default_lives;
  /// The lives that are spent; by default one for each tried letter that the mask lacks.
  std::optional<std::size_t> misses = {};
};

}  // namespace parlor::word
