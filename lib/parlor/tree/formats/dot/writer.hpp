// A tree as a diagram for Graphviz.
#pragma once

#include <string>
#include <string_view>

#include "parlor/tree/format.hpp"

namespace parlor::tree::dot_format {

/// `text` with the line breaks that `write` adds to very long lines.
std::string wrapped(std::string_view text);

void write(const Tree& tree, const WriteOptions& options, Output& out);

}  // namespace parlor::tree::dot_format
