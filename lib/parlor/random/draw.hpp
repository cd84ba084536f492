// Unbiased draws from random words; the standard distributions differ between platforms.
#pragma once

#include <cstdint>

namespace parlor {

/// Lemire's rejection threshold, 2^64 mod `product`. A word gives unbiased draws from ranges that
/// multiply to `product` if the low half of word * product is at least this.
constexpr std::uint64_t least_fair(std::uint64_t product) { return (0 - product) % product; }

/// The high half of a * b by long multiplication, for compilers without a 128-bit type.
constexpr std::uint64_t high_product(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t low = 0xFFFFFFFF;
  const std::uint64_t first = (a >> 32) * (b & low) + ((a & low) * (b & low) >> 32);
  const std::uint64_t second = (a & low) * (b >> 32) + (first & low);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

/// Draws a number below `range` from `word`, and leaves in it what later draws can use.
constexpr std::uint64_t take_draw(std::uint64_t& word, std::uint64_t range) {
#ifdef __SIZEOF_INT128__
  const __uint128_t wide = static_cast<__uint128_t>(word) * range;
  word = static_cast<std::uint64_t>(wide);
  return static_cast<std::uint64_t>(wide >> 64);
#else
  const std::uint64_t draw = high_product(word, range);
  word *= range;
  return draw;
#endif
}

}  // namespace parlor
