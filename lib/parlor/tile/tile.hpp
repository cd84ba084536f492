// The tiles of riichi mahjong.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace parlor::tile {

enum class Suit { characters, dots, bamboo, honors };

/// The letter of each suit, in the order of `Suit`.
inline constexpr std::string_view suit_letters = "mpsz";

constexpr char letter_of(Suit suit) { return suit_letters[static_cast<std::size_t>(suit)]; }

inline constexpr std::size_t ranks_per_suit = 9;
inline constexpr std::size_t copies_per_kind = 4;
inline constexpr std::size_t kind_count = 34;
inline constexpr std::size_t tile_count = kind_count * copies_per_kind;

/// One of the 136 tiles, in a byte: 1m-9m, 1p-9p, 1s-9s, the winds and the dragons, four of each.
struct Tile {
  std::uint8_t id;

  static constexpr Tile with_id(std::size_t id) { return {static_cast<std::uint8_t>(id)}; }

  static constexpr Tile of_kind(std::size_t kind, std::size_t copy) {
    return with_id(kind * copies_per_kind + copy);
  }

  /// The first copy; but of a five the last, which is the last to be red.
  static constexpr Tile of_kind(std::size_t kind) {
    return of_kind(kind, of_kind(kind, 0).is_five() ? copies_per_kind - 1 : 0);
  }

  constexpr std::size_t kind() const { return id / copies_per_kind; }
  constexpr std::size_t copy() const { return id % copies_per_kind; }
  constexpr Suit suit() const { return static_cast<Suit>(kind() / ranks_per_suit); }

  /// 1 to 9, or 1 to 7 for the honors.
  constexpr std::size_t rank() const { return kind() % ranks_per_suit + 1; }

  constexpr bool is_honor() const { return suit() == Suit::honors; }
  constexpr bool is_terminal() const { return !is_honor() && (rank() == 1 || rank() == 9); }
  constexpr bool is_major() const { return is_honor() || is_terminal(); }
  constexpr bool is_simple() const { return !is_major(); }
  constexpr bool is_five() const { return !is_honor() && rank() == 5; }

  constexpr auto operator<=>(const Tile&) const = default;
};

/// How many fives of each suit are red; they are those with the lowest ids.
struct Reds {
  std::array<std::size_t, 3> counts{};

  constexpr bool any() const { return counts[0] + counts[1] + counts[2] > 0; }

  constexpr bool has(Tile tile) const {
    return tile.is_five() && tile.copy() < counts.at(static_cast<std::size_t>(tile.suit()));
  }

  constexpr bool operator==(const Reds&) const = default;
};

inline constexpr Reds parlor_reds{{1, 2, 1}};
inline constexpr Reds online_reds{{1, 1, 1}};

/// Reads "M,P,S", or throws.
Reds parse_reds(std::string_view text);

/// The full set, or the one for three players, which lacks 2m to 8m.
enum class Set { riichi, sanma };
inline constexpr std::array<std::string_view, 2> set_names{"riichi", "sanma"};

constexpr bool is_in(Set set, Tile tile) {
  return set == Set::riichi || tile.suit() != Suit::characters || tile.is_terminal();
}

constexpr std::size_t size_of(Set set) { return set == Set::riichi ? tile_count : 108; }

/// The tiles of `set` by ascending id, in the first `size_of(set)` places.
constexpr std::array<Tile, tile_count> tiles_of(Set set) {
  std::array<Tile, tile_count> tiles{};
  std::size_t size = 0;
  for (std::size_t id = 0; id < tile_count; ++id) {
    if (is_in(set, Tile::with_id(id))) tiles.at(size++) = Tile::with_id(id);
  }
  return tiles;
}

}  // namespace parlor::tile
