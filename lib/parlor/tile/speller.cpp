#include "parlor/tile/speller.hpp"

#include <cstring>

namespace parlor::tile {

Speller::Speller(Notation notation, Reds reds) {
  for (const Tile tile : tiles_of(Set::riichi)) {
    const std::string text = spell(tile, notation, reds.has(tile)) + ' ';
    sizes_[tile.id] = static_cast<std::uint8_t>(text.copy(cells_[tile.id].data(), cell_size));
  }
}

void Speller::write(std::span<const Tile> tiles, Output& out) const {
  if (tiles.empty()) return;
  char* next = out.reserve(tiles.size() * cell_size);
  for (const Tile tile : tiles) {
    std::memcpy(next, cells_[tile.id].data(), cell_size);
    next += sizes_[tile.id];
  }
  out.commit(next - 1);
}

void Speller::write_line(std::span<const Tile> tiles, Output& out) const {
  write(tiles, out);
  out.put('\n');
}

}  // namespace parlor::tile
