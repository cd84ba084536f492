// Many walls at once, for processors with AVX2. shuffle.cpp, speller.cpp and stack.cpp are the
// plain ways.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <span>
#include "parlor/tile/shuffle_plan.hpp"
#include "parlor/tile/tile.hpp"

namespace parlor::tile {

inline constexpr std::size_t walls_per_batch = 32;

struct Shuffled {
  /// The permutation: `order[i].id` is where the tile at place i started. For 136 tiles, the wall.
  std::array<Tile, tile_count> order;
  /// The two draws for the dice, in bytes that round the size up to a multiple of 16.
  std::array<std::uint8_t, 8> dice;
};

struct Batch {
  std::array<Shuffled, walls_per_batch> walls;
  /// The few walls of which Lemire's test may reject a word; they must be made the plain way.
  std::bitset<walls_per_batch> may_be_rejected;
};

/// Shuffles the walls from number `first` on; or returns false, if the processor cannot.
bool shuffle_batch(const Key& key, std::uint64_t first, const ShufflePlan& plan, Batch& batch);

/// Writes each of `tiles` in mpsz, none of them red, and a space; or returns false, if they are too
/// few or the processor cannot.
bool spell_in_vectors(std::span<const Tile> tiles, char* text);

/// A set of ids, laid out for byte shuffles.
using IdBits = std::array<std::uint8_t, 32>;

constexpr void insert(IdBits& set, std::size_t id) {
  set.at(id / 128 * 16 + id % 16) |= static_cast<std::uint8_t>(1U << id / 16 % 8);
}

/// Copies those of `tiles` that are in `kept` to `out`, which must have room for all; or returns
/// false, if their count is no multiple of 8 or the processor cannot.
bool filter_in_vectors(std::span<const Tile> tiles, const IdBits& kept, Tile* out);

}  // namespace parlor::tile
