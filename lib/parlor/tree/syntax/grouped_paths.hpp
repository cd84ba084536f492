// The quick way from paths to a tree, for lists that are sorted or nearly so. path_tree.hpp is the
// plain way, and takes any list.
#pragma once

#include <optional>

#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// The tree of a path to a line, with "/" between names and no size before them. Nothing if they
/// are in no useful order, or need more than splitting: quotes, or some absolute and some not.
std::optional<Tree> read_grouped_paths(const Source& source);

}  // namespace parlor::tree
