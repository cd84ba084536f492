// What the errors about tiles suggest. A tool puts these in terms of its options.
#pragma once

#include "parlor/io/error.hpp"

namespace parlor::tile::hint {

inline constexpr Hint sanma_set{"try the sanma set"};
inline constexpr Hint red_fives{"see how many of its fives are red"};
inline constexpr Hint text_notation{"ask for a deal or JSON in another notation"};

}  // namespace parlor::tile::hint
