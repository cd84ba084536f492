// The sets of a complete hand.
#pragma once

#include <string>
#include <vector>

#include "parlor/tile/hand/hand.hpp"

namespace parlor::tile {

/// A sequence, a triplet or a pair, or all of thirteen orphans; its fives are plain.
using Group = std::vector<Tile>;

/// In id order.
using Split = std::vector<Group>;

/// Every way that a hand splits, in id order; none unless it is complete.
std::vector<Split> splits_of(const Hand& hand);

/// Each group in the compact notation.
std::vector<std::string> spell(const Split& split);

}  // namespace parlor::tile
