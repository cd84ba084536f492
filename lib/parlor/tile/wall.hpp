// A shuffled set of tiles, and drawing from it.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "parlor/tile/tile.hpp"

namespace parlor::tile {

using Dice = std::array<std::size_t, 2>;

class Wall {
 public:
  /// `order` holds the tiles of `set` in draw order.
  Wall(Set set, const std::array<Tile, tile_count>& order, Dice dice)
      : order_(order), set_(set), dice_(dice), back_(size_of(set)) {}

  Set set() const { return set_; }
  Dice dice() const { return dice_; }

  /// The tiles that have not been drawn, from the front.
  std::span<const Tile> tiles() const { return std::span(order_).subspan(front_, back_ - front_); }

  std::optional<Tile> draw_front() {
    if (front_ == back_) return std::nullopt;
    return order_.at(front_++);
  }

  std::optional<Tile> draw_back() {
    if (front_ == back_) return std::nullopt;
    return order_.at(--back_);
  }

  bool operator==(const Wall&) const = default;

 private:
  std::array<Tile, tile_count> order_;
  Set set_;
  Dice dice_;
  std::size_t front_ = 0;
  std::size_t back_;
};

}  // namespace parlor::tile
