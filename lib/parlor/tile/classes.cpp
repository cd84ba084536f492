#include "parlor/tile/classes.hpp"

#include <algorithm>

namespace parlor::tile {
namespace {

using Items = std::vector<std::vector<Tile>>;

std::vector<Tile> item_of(Tile tile) { return {tile}; }

template <std::size_t Size>
std::vector<Tile> item_of(const std::array<Tile, Size>& run) {
  return {run.begin(), run.end()};
}

Items items_of(const auto& members) {
  Items items;
  for (const auto& member : members) items.push_back(item_of(member));
  return items;
}

Items all_of_class(Class which) {
  switch (which) {
    case Class::kinds: return items_of(kinds);
    case Class::honors: return items_of(honors);
    case Class::terminals: return items_of(terminals);
    case Class::majors: return items_of(majors);
    case Class::simples: return items_of(simples);
    case Class::sequences: return items_of(sequences);
    case Class::partials: return items_of(partials);
  }
  return {};
}

}  // namespace

Items list(Class which, Set set, std::optional<Suit> suit) {
  const auto is_out = [&](Tile tile) { return !is_in(set, tile) || (suit && tile.suit() != suit); };
  Items items = all_of_class(which);
  std::erase_if(items, [&](const auto& item) { return std::ranges::any_of(item, is_out); });
  return items;
}

}  // namespace parlor::tile
