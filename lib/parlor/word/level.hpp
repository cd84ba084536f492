// The easy, medium and hard thirds of a list.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "parlor/word/alphabet.hpp"
#include "parlor/word/word_list.hpp"

namespace parlor::word {

enum class Level { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> level_names{"easy", "medium", "hard"};

/// That third of `entries`, in their order. They are ranked by the misses of a player who tries
/// first the letters that most of them hold. Of equal letters the lower code point goes first,
/// and of equal entries the earlier. Stored seeds rely on this ranking.
std::vector<Entry> entries_at(Level level, const std::vector<Entry>& entries,
                              const Alphabet& alphabet);

}  // namespace parlor::word
