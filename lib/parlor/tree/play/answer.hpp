// What a player can say.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// One typed word, in any case.
std::optional<Branch> parse_answer(std::string_view word);

/// Words between commas or spaces, where a word may be a run like "yny"; throws on any other.
std::vector<Branch> parse_answers(std::string_view list);

}  // namespace parlor::tree
