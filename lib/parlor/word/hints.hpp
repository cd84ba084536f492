// What the errors about words suggest. A tool puts these in terms of its options.
#pragma once

#include "parlor/io/error.hpp"

namespace parlor::word::hint {

inline constexpr Hint list_categories{"try one of the categories that it has"};
inline constexpr Hint unspaced_mask{"add them, or read it as not spaced"};
inline constexpr Hint json_of_round{"give a line as it was written for a round"};
inline constexpr Hint name_columns{"say which columns to read, or that each is a category"};
inline constexpr Hint name_word_column{"say which one holds the words"};
inline constexpr Hint piped_list{"read what that prints"};

}  // namespace parlor::word::hint
