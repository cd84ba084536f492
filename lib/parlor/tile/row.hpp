// Tiles in a row, as a person or another program wrote them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "parlor/tile/tile.hpp"

namespace parlor::tile {

/// Different tiles of one set, held in place.
class Row {
 public:
  Row() = default;
  explicit Row(std::span<const Tile> tiles) {
    for (const Tile tile : tiles) push_back(tile);
  }

  void push_back(Tile tile) { tiles_.at(size_++) = tile; }
  void sort() { std::ranges::sort(std::span(tiles_).first(size_)); }

  const Tile* begin() const { return tiles_.data(); }
  const Tile* end() const { return begin() + size_; }
  std::size_t size() const { return size_; }

 private:
  std::array<Tile, tile_count> tiles_{};
  std::size_t size_ = 0;
};

struct ParsedTiles {
  Row tiles;
  Reds reds;
};

/// Reads any notation, or a mix, with or without spaces and commas; or throws.
///
/// Ids stay as they are, and `id_reds` says which of them are red. Otherwise a red five takes the
/// lowest free id of its kind, a plain five the highest, and any other tile the lowest.
ParsedTiles parse_tiles(std::string_view text, Reds id_reds = {});

}  // namespace parlor::tile
