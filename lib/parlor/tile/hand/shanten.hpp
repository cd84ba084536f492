// How far a hand is from ready.
#pragma once

#include <algorithm>
#include <optional>

#include "parlor/tile/hand/hand.hpp"

namespace parlor::tile {

/// For each form, the tiles missing from its nearest complete hand with no fifth copy, less one.
struct Shanten {
  int regular;
  /// Seven pairs and thirteen orphans are closed to a hand that has made calls.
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
