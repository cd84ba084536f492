// Walls with chosen tiles in chosen places. The rule is frozen, and tileset(1) states it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/tile/wall.hpp"

namespace parlor::tile {

class Stack {
 public:
  /// Each of `parts` is like "east:123m" or "live:? ? 1z". Throws if they do not fit in one wall.
  explicit Stack(const std::vector<std::string>& parts, Set set = Set::riichi, Reds reds = {});

  /// The fixed tiles, and around them the others in the order that they have in `wall`, which must
  /// be a whole wall of the same set.
  Wall operator()(const Wall& wall) const;

 private:
  /// Free positions in a row.
  struct Gap {
    std::size_t first;
    std::size_t size;
  };

  Set set_;
  std::array<Tile, tile_count> fixed_;
  std::array<std::uint8_t, tile_count> is_free_{};  // By id.
  std::array<std::uint8_t, 32> free_bits_{};        // The same, for the vector filter.
  std::vector<Gap> gaps_;
};

/// `wall` with each position from 122 on XOR 1, which turns the order of Tenhou and mjx into that
/// of Mahjong Soul and RiichiEnv, or back. Throws unless it is a whole wall of 136 tiles.
Wall flip_dead_wall(const Wall& wall);

/// A whole wall in any notation, or as a line of JSON. It has no dice, so they are 0.
struct ParsedWall {
  Wall wall;
  Reds reds;
};

/// Gives ids as `parse_tiles` does; throws unless the tiles are one of the sets.
ParsedWall parse_wall(std::string_view text, Reds id_reds = {});

}  // namespace parlor::tile
