#include "parlor/tile/speller.hpp"

#include <cstring>
#include <stdexcept>
#include <utility>

#include "parlor/tile/vectors.hpp"

namespace parlor::tile {

Speller::Speller(Notation notation, Reds reds) : notation_(notation), reds_(reds) {
  for (const Tile tile : tiles_of(Set::riichi)) fill_cell(tile);
}

void Speller::set_reds(Reds reds) {
  if (std::exchange(reds_, reds) == reds) return;
  for (const Tile tile : tiles_of(Set::riichi)) {
    if (tile.is_five()) fill_cell(tile);
  }
}

void Speller::write(std::span<const Tile> tiles, Output& out) const {
  if (tiles.empty()) return;
  if (tiles.size() > tile_count) throw std::length_error("more tiles than a set has");
  char* next = out.reserve(tiles.size() * cell_size);
  if (notation_ == Notation::mpsz && !reds_.any() && spell_in_vectors(tiles, next)) {
    return out.commit(next + tiles.size() * sizes_.front() - 1);
  }
  if (notation_ == Notation::compact) {
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      std::memcpy(next, cells_[tiles[i].id].data(), 2);
      next += i + 1 < tiles.size() && tiles[i + 1].suit() == tiles[i].suit() ? 1 : 2;
    }
    return out.commit(next);
  }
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

RawJson Speller::json(Tile tile) const {
  RawJson value;
  append_json(value.text, tile);
  return value;
}

RawJson Speller::json(std::span<const Tile> tiles) const {
  std::string array = "[";
  for (const Tile tile : tiles) {
    if (array.size() > 1) array += ',';
    append_json(array, tile);
  }
  return {std::move(array += ']')};
}

void Speller::fill_cell(Tile tile) {
  const std::string text = spell(tile, notation_, reds_.has(tile)) + ' ';
  if (text.size() > cell_size) throw std::length_error("a tile's text is longer than its cell");
  sizes_[tile.id] = static_cast<std::uint8_t>(text.copy(cells_[tile.id].data(), cell_size));
}

void Speller::append_json(std::string& json, Tile tile) const {
  if (notation_ != Notation::id) json += '"';
  json.append(cells_[tile.id].data(), sizes_[tile.id] - 1U);
  if (notation_ != Notation::id) json += '"';
}

}  // namespace parlor::tile
