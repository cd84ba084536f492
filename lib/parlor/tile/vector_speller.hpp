// Tiles in mpsz, 32 at a time, for processors with AVX2. speller.cpp is the plain way.
#pragma once

#include <span>

#include "parlor/tile/tile.hpp"

namespace parlor::tile {

/// Writes each of `tiles`, none of them red, and a space; or returns false, if they are too few or
/// the processor cannot.
bool spell_in_vectors(std::span<const Tile> tiles, char* text);

}  // namespace parlor::tile
