// Yes, no and the grades between them, as files in the languages of share/languages/ write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

/// The grade of a word such as "ja", "Sí" or "vielleicht". A single letter may be anything.
std::optional<Grade> foreign_grade(std::string_view word);

/// The word for `grade` in the language and the letter case of `like`, if that is such a word.
std::optional<std::string> foreign_word(Grade grade, std::string_view like);

}  // namespace parlor::tree
