// A hand as the count of each kind, which is all that its shape depends on.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "parlor/tile/tile.hpp"

namespace parlor::tile {

/// A bit for each kind, 1m lowest.
using KindSet = std::uint64_t;

constexpr KindSet kind_bit(std::size_t kind) { return KindSet{1} << kind; }

inline constexpr std::size_t full_hand_size = 14;

/// Any tiles, with at most four of a kind.
class Hand {
 public:
  Hand() = default;

  /// Throws on a fifth copy.
  explicit Hand(std::span<const Tile> tiles);

  std::size_t size() const { return size_; }

  std::size_t count(std::size_t kind) const {
    std::size_t copies = 0;
    for (const KindSet layer : layers_) copies += layer >> kind & 1;
    return copies;
  }

  /// The kinds of which it holds at least `copies`, from 1 to 4.
  KindSet held(std::size_t copies = 1) const { return layers_[copies - 1]; }

  /// Adds a tile, unless it would be a fifth copy; returns whether it did.
  bool add(std::size_t kind) {
    const KindSet bit = kind_bit(kind);
    if ((layers_.back() & bit) != 0) return false;
    for (std::size_t at = copies_per_kind - 1; at > 0; --at) layers_[at] |= layers_[at - 1] & bit;
    layers_[0] |= bit;
    ++size_;
    return true;
  }

  /// Takes a tile away, if it holds one; returns whether it did.
  bool remove(std::size_t kind) {
    const KindSet bit = kind_bit(kind);
    if ((layers_[0] & bit) == 0) return false;
    for (std::size_t at = 0; at + 1 < copies_per_kind; ++at) layers_[at] &= ~bit | layers_[at + 1];
    layers_.back() &= ~bit;
    --size_;
    return true;
  }

  bool operator==(const Hand&) const = default;

 private:
  std::array<KindSet, copies_per_kind> layers_{};
  std::size_t size_ = 0;
};

/// Throws unless a player could hold it: 1 to 14 tiles, and no multiple of 3.
void check_size(const Hand& hand);

/// A hand that is written exactly as the notation mpsz or compact writes it; else nothing.
std::optional<Hand> parse_simple_hand(std::string_view text);

/// The same as the hand of `parse_tiles`, and much faster for the notations mpsz and compact.
Hand parse_hand(std::string_view text);

}  // namespace parlor::tile
