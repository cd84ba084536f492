#include "parlor/tile/notation.hpp"

#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::tile {
namespace {

std::string spell_mpsz(Tile tile, bool is_red) {
  return {static_cast<char>('0' + (is_red ? 0 : tile.rank())), letter_of(tile.suit())};
}

std::string spell_mjai(Tile tile, bool is_red) {
  constexpr std::string_view honors = "ESWNPFC";
  if (tile.is_honor()) return {honors.at(tile.rank() - 1)};
  return spell_mpsz(tile, false).append(is_red ? "r" : "");
}

// Unicode has the dragons and the suits in another order.
std::string spell_unicode(Tile tile) {
  constexpr std::u32string_view kinds = U"🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄";
  static_assert(kinds.size() == kind_count);
  return to_utf8(kinds.substr(tile.kind(), 1));
}

std::string spell_name(Tile tile, bool is_red) {
  constexpr std::array<std::string_view, 3> suits{"-character", "-dot", "-bamboo"};
  constexpr std::array<std::string_view, 7> honors{"east-wind",  "south-wind",   "west-wind",
                                                   "north-wind", "white-dragon", "green-dragon",
                                                   "red-dragon"};
  if (tile.is_honor()) return std::string(honors.at(tile.rank() - 1));
  return std::string(is_red ? "red-" : "")
      .append(std::to_string(tile.rank()))
      .append(name_in(suits, tile.suit()));
}

}  // namespace

std::string spell(Tile tile, Notation notation, bool is_red) {
  switch (notation) {
    case Notation::mpsz:
    case Notation::compact: return spell_mpsz(tile, is_red);
    case Notation::mjai: return spell_mjai(tile, is_red);
    case Notation::id: return std::to_string(tile.id);
    case Notation::unicode: return spell_unicode(tile);
    case Notation::name: return spell_name(tile, is_red);
  }
  return {};
}

}  // namespace parlor::tile
