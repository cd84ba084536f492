// Tells a list of paths from the formats that a few odd names look like, and finds the size or the
// count that du, wc and uniq -c put before each path.
#pragma once

#include <span>
#include <string_view>
#include <vector>
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/path_tree.hpp"

namespace parlor::tree {

/// Whether most lines hold a slash, and at most a few start as another format's syntax does.
bool is_mostly_paths(const Source& source);

/// Whether every line has a size before its path.
bool has_sizes(const Source& source);

/// If every one of the untrimmed `lines` has a size, takes those off and returns them.
std::vector<std::string_view> take_sizes(std::span<Path> lines);

}  // namespace parlor::tree
