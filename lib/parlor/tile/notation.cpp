#include "parlor/tile/notation.hpp"

namespace parlor::tile {

std::string spell(Tile tile, Notation notation, bool is_red) {
  if (notation == Notation::id) return std::to_string(tile.id);
  return {static_cast<char>('0' + (is_red ? 0 : tile.rank())),
          suit_letters[static_cast<std::size_t>(tile.suit())]};
}

}  // namespace parlor::tile
