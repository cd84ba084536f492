// A cheap hash that is the same on every platform.
#pragma once

#include <cstdint>

namespace parlor {

/// SplitMix64's output for step `number`; the sum of these over a set is a hash of the set.
constexpr std::uint64_t mix(std::uint64_t number) {
  std::uint64_t bits = (number + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

}  // namespace parlor
