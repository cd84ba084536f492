// What a cell of a table says.
#pragma once

#include <string_view>

namespace parlor::tree {

enum class Mark { yes, no, cross, empty, unknown, other };

Mark mark_of(std::string_view cell);

constexpr bool is_answer(Mark mark) { return mark == Mark::yes || mark == Mark::no; }

/// Whether it is yes, no, true or false, which unlike "1" or "n" can be nothing but an answer.
bool is_answer_word(std::string_view cell);

/// A whole number without the ".0" or ",00" that a spreadsheet may add; any other cell as it is.
std::string_view without_decimals(std::string_view cell);

}  // namespace parlor::tree
