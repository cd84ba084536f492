// The classes of tiles and the runs that they form, known at compile time.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "parlor/tile/tile.hpp"

namespace parlor::tile {

/// One tile of each of the `Count` kinds that `belongs` accepts.
template <std::size_t Count, class Predicate>
consteval std::array<Tile, Count> kinds_where(Predicate belongs) {
  std::array<Tile, Count> found{};
  std::size_t size = 0;
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    if (belongs(Tile::of_kind(kind))) found.at(size++) = Tile::of_kind(kind);
  }
  return found;
}

inline constexpr auto kinds = kinds_where<kind_count>([](Tile) { return true; });
inline constexpr auto honors = kinds_where<7>([](Tile tile) { return tile.is_honor(); });
inline constexpr auto terminals = kinds_where<6>([](Tile tile) { return tile.is_terminal(); });
inline constexpr auto majors = kinds_where<13>([](Tile tile) { return tile.is_major(); });
inline constexpr auto simples = kinds_where<21>([](Tile tile) { return tile.is_simple(); });

/// Three tiles of a suit in a row; each has a simple in the middle.
inline constexpr auto sequences = [] {
  std::array<std::array<Tile, 3>, simples.size()> found{};
  for (std::size_t i = 0; i < simples.size(); ++i) {
    const std::size_t middle = simples.at(i).kind();
    found.at(i) = {Tile::of_kind(middle - 1), Tile::of_kind(middle), Tile::of_kind(middle + 1)};
  }
  return found;
}();

/// Two tiles out of a sequence.
inline constexpr auto partials = [] {
  std::array<std::array<Tile, 2>, 45> found{};
  std::size_t size = 0;
  for (const Tile low : kinds) {
    for (std::size_t gap = 1; gap <= 2 && !low.is_honor() && low.rank() + gap <= 9; ++gap) {
      found.at(size++) = {low, Tile::of_kind(low.kind() + gap)};
    }
  }
  return found;
}();

enum class Class { kinds, honors, terminals, majors, simples, sequences, partials };
inline constexpr std::array<std::string_view, 7> class_names{
    "kinds", "honors", "terminals", "majors", "simples", "sequences", "partials"};

/// The items of a class that lie wholly in `set`, and in `suit` if one is given.
std::vector<std::vector<Tile>> list(Class which, Set set = Set::riichi,
                                    std::optional<Suit> suit = std::nullopt);

}  // namespace parlor::tile
