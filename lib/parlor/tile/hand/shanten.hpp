// How far a hand is from ready.
#pragma once

#include <algorithm>
#include <optional>

#include "parlor/tile/hand/hand.hpp"

namespace parlor::tile {

/// For each form of hand, the tiles needed to complete it, minus one; none may be a fifth copy.
struct Shanten {
  int regular;
  /// Seven pairs and thirteen orphans are absent if the hand has made calls.
  std::optional<int> pairs = {};
  std::optional<int> orphans = {};

  /// 0 is ready, and -1 complete.
  int least() const {
    return std::min({regular, pairs.value_or(regular), orphans.value_or(regular)});
  }
};

/// Throws if no hand has its size.
Shanten shanten_of(const Hand& hand);

/// The same, counting only complete hands that can be made from `set`.
Shanten shanten_of(const Hand& hand, Set set);

}  // namespace parlor::tile
