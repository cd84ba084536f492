// What a player of hangman sees.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "parlor/text/color.hpp"
#include "parlor/word/round.hpp"

namespace parlor::wordmask {

struct Board {
  color::Painter paint;
  std::string blank;
  std::size_t lives;

  /// The gallows, with the mask, the misses and the category beside it.
  std::string draw(const word::Round& round, std::string_view category) const;

  /// A line about the latest turn.
  std::string remark(const word::Round& round) const;
};

}  // namespace parlor::wordmask
