// The ways to write a tile.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "parlor/tile/tile.hpp"

namespace parlor::tile {

enum class Notation { mpsz, id };
inline constexpr std::array<std::string_view, 2> notation_names{"mpsz", "id"};

/// One tile on its own.
std::string spell(Tile tile, Notation notation, bool is_red = false);

}  // namespace parlor::tile
