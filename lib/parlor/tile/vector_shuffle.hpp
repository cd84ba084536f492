// The shuffle of many walls at once, for processors with AVX2. shuffle.cpp is the plain one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "parlor/tile/shuffle_plan.hpp"

namespace parlor::tile {

inline constexpr std::size_t walls_per_batch = 32;

/// For each place of a wall, the place where its tile started; then the two draws for the dice.
using Shuffled = std::array<std::uint8_t, 144>;

/// Shuffles by words that are all fair; or returns false, if the processor cannot.
bool shuffle_batch(const ShufflePlan& plan,
                   std::span<const std::uint64_t, walls_per_batch * words_per_wall> words,
                   std::span<Shuffled, walls_per_batch> walls);

}  // namespace parlor::tile
