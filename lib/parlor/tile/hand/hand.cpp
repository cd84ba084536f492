#include "parlor/tile/hand/hand.hpp"

#include <optional>

#include "parlor/io/error.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tile/notation.hpp"
#include "parlor/tile/row.hpp"

namespace parlor::tile {
namespace {

// A rank and a suit add up to a kind; any other character, or 0z, 8z or 9z, adds up to none.
constexpr std::uint8_t nothing = 100;

constexpr auto rank_offsets = [] {
  std::array<std::uint8_t, 256> offsets{};
  offsets.fill(nothing);
  for (std::uint8_t at = 0; at < ranks_per_suit; ++at) offsets.at('1' + at) = at;
  return offsets;
}();

constexpr auto suit_offsets = [] {
  std::array<std::uint8_t, 256> offsets{};
  offsets.fill(nothing);
  for (std::size_t at = 0; at < suit_letters.size(); ++at) {
    offsets.at(byte_of(suit_letters[at])) = static_cast<std::uint8_t>(at * ranks_per_suit);
  }
  return offsets;
}();

bool add_tile(Hand& hand, char rank, char suit) {
  if (rank == '0' && suit != 'z') rank = '5';
  const std::size_t kind = std::size_t{rank_offsets[byte_of(rank)]} + suit_offsets[byte_of(suit)];
  return kind < kind_count && hand.add(kind);
}

/// "1m 2m 3m", exactly so.
std::optional<Hand> parse_spaced(std::string_view text) {
  if (text.size() % 3 != 2) return std::nullopt;
  Hand hand;
  for (std::size_t at = 0; at < text.size(); at += 3) {
    if (at > 0 && text[at - 1] != ' ') return std::nullopt;
    if (!add_tile(hand, text[at], text[at + 1])) return std::nullopt;
  }
  return hand;
}

/// "123m45p", read backwards so that each rank comes after its suit. Where the letters stand cannot
/// be predicted, so the first loop does not branch on them.
std::optional<Hand> parse_compact(std::string_view text) {
  constexpr std::size_t longest = 2 * full_hand_size;
  if (text.size() > longest) return std::nullopt;
  std::array<std::array<char, 2>, longest> tiles;
  std::size_t size = 0;
  char suit = 0;
  unsigned was_rank = 1;
  unsigned is_sound = 1;
  for (std::size_t at = text.size(); at-- > 0;) {
    const auto is_rank = static_cast<unsigned>(text[at] <= '9');
    is_sound &= is_rank | was_rank;
    was_rank = is_rank;
    suit = is_rank != 0 ? suit : text[at];
    tiles[size] = {text[at], suit};
    size += is_rank;
  }
  Hand hand;
  for (const auto& [rank, its_suit] : std::span(tiles).first(size)) {
    if (!add_tile(hand, rank, its_suit)) return std::nullopt;
  }
  return (is_sound & was_rank) != 0 ? std::optional(hand) : std::nullopt;
}

}  // namespace

Hand::Hand(std::span<const Tile> tiles) {
  for (const Tile tile : tiles) {
    if (!add(tile.kind())) throw Error("a fifth copy of {}", spell(tile));
  }
}

void check_size(const Hand& hand) {
  if (hand.size() <= full_hand_size && hand.size() % 3 != 0) return;
  throw Error("a hand has 1 to 14 tiles and no multiple of 3, but this one has {}", hand.size());
}

std::optional<Hand> parse_simple_hand(std::string_view text) {
  return text.size() > 2 && text[2] == ' ' ? parse_spaced(text) : parse_compact(text);
}

Hand parse_hand(std::string_view text) {
  if (const auto hand = parse_simple_hand(text)) return *hand;
  return Hand(parse_tiles(text).tiles);
}

}  // namespace parlor::tile
