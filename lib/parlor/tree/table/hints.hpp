// What the errors and warnings about tables and their lessons suggest. A tool puts these in terms
// of its options.
#pragma once

#include "parlor/io/error.hpp"

namespace parlor::tree::hint {

inline constexpr Hint scale{"if the numbers are ratings, give their scale"};
inline constexpr Hint surer_answers{
    "try surer answers, more questions, or a new column that tells it from the others"};

}  // namespace parlor::tree::hint
