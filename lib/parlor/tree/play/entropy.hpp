// The binary entropy function in integers, so that it is the same on every platform.
#pragma once

#include <array>
#include <cstdint>

namespace parlor::tree {

/// Chances are in thousandths.
inline constexpr std::uint64_t certain = 1000;

/// The logarithm of a number from 1 to 2^24, in 65536ths. Each squaring gives one bit of it.
constexpr std::uint64_t fixed_log2(std::uint64_t number) {
  constexpr std::uint64_t one = 1 << 24;
  std::uint64_t log = 24;
  for (; number < one; number *= 2) --log;
  for (int bit = 0; bit < 16; ++bit) {
    number = number * number / one;
    log *= 2;
    if (number < 2 * one) continue;
    number /= 2;
    ++log;
  }
  return log;
}

/// By the chance of a yes, what an answer tells, in 65536ths of a bit.
inline constexpr auto entropy = [] {
  const auto term = [](std::uint64_t p) { return p * (fixed_log2(certain) - fixed_log2(p)); };
  std::array<std::uint32_t, certain + 1> table{};
  for (std::uint64_t p = 1; p < certain; ++p) {
    table.at(p) = static_cast<std::uint32_t>((term(p) + term(certain - p)) / certain);
  }
  return table;
}();

}  // namespace parlor::tree
