// Lists with a size or a count before each path, as from du, wc and uniq -c.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/path_tree.hpp"

namespace parlor::tree {

/// Whether every line has a size before its path.
bool has_sizes(const Source& source);

/// If every one of the untrimmed `lines` has a size, takes those off and returns them.
std::vector<std::string_view> take_sizes(std::span<Path> lines);

}  // namespace parlor::tree
