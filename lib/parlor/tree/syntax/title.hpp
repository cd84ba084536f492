// The lines that people write above a tree.
#pragma once

#include <cstddef>

#include "parlor/text/escape.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree {

inline constexpr std::size_t longest_title = 20;

/// Says that the first lines of `source` are skipped.
inline void warn_of_title(const Source& source, const Warn& warn) {
  Lines lines = source.lines();
  const std::string title = quote(trim(lines.next_filled().value_or("")));
  if (warn) warn({source.name, lines.number()}, "skipped the title " + title);
}

}  // namespace parlor::tree
