// The shuffle of many walls at once, for processors with AVX2. shuffle.cpp is the plain one.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>

#include "parlor/tile/shuffle_plan.hpp"

namespace parlor::tile {

inline constexpr std::size_t walls_per_batch = 32;

struct Shuffled {
  /// For each place of a wall, the tile of the full set whose id is where its own tile started.
  std::array<Tile, tile_count> order;
  /// The two draws for the dice, in bytes that round the size up to a multiple of 16.
  std::array<std::uint8_t, 8> dice;
};

struct Batch {
  std::array<Shuffled, walls_per_batch> walls;
  /// The few walls whose first random words may be unfair, and which must be made the plain way.
  std::bitset<walls_per_batch> is_doubtful;
};

/// Shuffles the walls from number `first` on; or returns false, if the processor cannot.
bool shuffle_batch(const Key& key, std::uint64_t first, const ShufflePlan& plan, Batch& batch);

}  // namespace parlor::tile
