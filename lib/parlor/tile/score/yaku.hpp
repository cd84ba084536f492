// What a decomposition of a hand is worth in han and in fu.
#pragma once

#include <vector>

#include "parlor/tile/score/decomposition.hpp"

namespace parlor::tile {

inline constexpr int yakuman_han = 13;

/// Each is worth 13 han or 26; if there is one, other yaku do not count.
std::vector<Yaku> yakuman_of(const Decomposition& hand);

std::vector<Yaku> yaku_of(const Decomposition& hand);

/// Adds the dora, ura dora and red fives, which count only beside a yaku.
void add_dora(const Decomposition& hand, std::vector<Yaku>& yaku);

bool is_pinfu(const Decomposition& hand);

std::vector<FuPart> fu_of(const Decomposition& hand);

}  // namespace parlor::tile
