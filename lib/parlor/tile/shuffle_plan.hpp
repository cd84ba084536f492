// How the draws of a shuffle are packed into random words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "parlor/random/draw.hpp"
#include "parlor/random/key.hpp"
#include "parlor/tile/tile.hpp"

namespace parlor::tile {

inline constexpr std::size_t blocks_per_wall = 2;
inline constexpr std::size_t words_per_wall = blocks_per_wall * words_per_block;

/// The ranges n, n-1, ..., 2, 6, 6, cut into groups that each draw from one word.
struct ShufflePlan {
  struct Group {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::uint64_t product = 1;
    std::uint64_t threshold = 0;
  };

  std::size_t tiles;
  std::array<Group, words_per_wall> groups{};
  std::size_t group_count = 1;

  explicit constexpr ShufflePlan(Set set) : tiles(size_of(set)) {
    constexpr std::uint64_t largest_product = std::uint64_t{1} << 56;
    for (std::size_t draw = 0; draw < draw_count(); ++draw) {
      if (groups.at(group_count - 1).product > largest_product / range(draw)) {
        groups.at(group_count++).begin = draw;
      }
      groups.at(group_count - 1).product *= range(draw);
      groups.at(group_count - 1).end = draw + 1;
    }
    for (Group& group : groups) group.threshold = least_fair(group.product);
  }

  constexpr std::size_t swap_count() const { return tiles - 1; }
  constexpr std::size_t draw_count() const { return swap_count() + 2; }
  constexpr std::uint64_t range(std::size_t draw) const {
    return draw < swap_count() ? tiles - draw : 6;
  }
};

inline constexpr ShufflePlan riichi_plan(Set::riichi);
inline constexpr ShufflePlan sanma_plan(Set::sanma);
static_assert(riichi_plan.group_count == 15 && sanma_plan.group_count == 11);

constexpr const ShufflePlan& plan_of(Set set) {
  return set == Set::riichi ? riichi_plan : sanma_plan;
}

}  // namespace parlor::tile
