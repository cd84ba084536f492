// The seeded shuffle, which tileset(1) states step by step. It is frozen: stored seeds rely on it.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "parlor/random/key.hpp"
#include "parlor/tile/wall.hpp"

namespace parlor::tile {

/// Wall numbers stay below this, so that they survive a JSON reader that uses doubles.
inline constexpr std::uint64_t wall_number_limit = std::uint64_t{1} << 53;

Key wall_key(std::string_view seed);

/// A pure function of its arguments, so any number of threads may call it at once.
Wall make_wall(const Key& key, std::uint64_t number, Set set = Set::riichi);

/// Calls `use(number, wall)` for `count` of the same walls in order, and is faster for many.
void make_walls(const Key& key, std::uint64_t first, std::uint64_t count, Set set,
                const std::function<void(std::uint64_t, const Wall&)>& use);

}  // namespace parlor::tile
