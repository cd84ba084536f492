// What a player of hangman sees.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "parlor/io/phrasebook.hpp"
#include "parlor/text/color.hpp"
#include "parlor/word/round.hpp"

namespace parlor::wordmask {

/// What a player is told of the secret.
struct About {
  std::string_view category = {};
  std::string_view clue = {};
};

struct Board {
  const Phrasebook& language;
  color::Painter paint;
  std::string blank;
  std::size_t lives;
  /// The columns at which a mask is wrapped, or 0.
  std::size_t width = 0;

  /// The gallows, with the mask, the misses and the category beside it, and any clue below.
  std::string draw(const word::Round& round, const About& about) const;

  /// A line about the latest turn.
  std::string remark(const word::Round& round) const;
};

}  // namespace parlor::wordmask
