// Unbiased draws from random words; the standard distributions differ between platforms.
#pragma once

#include <cstdint>

namespace parlor {

/// A word would bias draws whose ranges multiply to `product` if it times that is below this.
constexpr std::uint64_t least_fair(std::uint64_t product) { return (0 - product) % product; }

/// Draws a number below `range` from `word`, and leaves in it what later draws can use.
constexpr std::uint64_t take_draw(std::uint64_t& word, std::uint64_t range) {
  const __uint128_t wide = static_cast<__uint128_t>(word) * range;
  word = static_cast<std::uint64_t>(wide);
  return static_cast<std::uint64_t>(wide >> 64);
}

}  // namespace parlor
