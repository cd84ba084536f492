// What a guesser can say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/word/alphabet.hpp"

namespace parlor::word {

struct Guess {
  enum class Kind {
    letter,
    word,
    /// A word guess if it has as many letters as the secret, and otherwise invalid.
    attempt,
  };

  Kind kind;
  std::string text;
  std::vector<Letter> letters;
};

/// A guess for each letter; commas and spaces only separate, and anything else throws.
std::vector<Guess> letter_guesses(std::string_view text, const Alphabet& alphabet);

Guess word_guess(std::string_view text, const Alphabet& alphabet);

/// Whatever a player typed.
Guess typed_guess(std::string_view text, const Alphabet& alphabet);

}  // namespace parlor::word
