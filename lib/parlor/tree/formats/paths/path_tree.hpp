// From paths to a tree: a plain way for any order, and a quick one for lists that are nearly
// sorted.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>
#include "parlor/tree/format.hpp"
#include "parlor/tree/tree.hpp"

namespace parlor::tree {

struct Path {
  std::string_view text;
  std::size_t line;
};

/// Called with the node at which the path on a line ends.
using PathEnd = std::function<void(NodeId, std::size_t line)>;

/// Grows the paths under the root of `tree`; siblings keep the order in which they first appear.
///
/// Empty names and "." are skipped. Under a root that is not "/", absolute paths get one of their
/// own. `separator` must not be empty.
void add_paths(Tree& tree, std::vector<Path> paths, std::string_view separator,
               const PathEnd& on_end = {});

/// Reads one path from each line, with "/" between names; if it `has_sizes`, after a whole number
/// and a tab. Nothing if they are in no useful order, or need more than splitting: quotes, some
/// absolute and some not, another kind of size, or two sizes for one path.
std::optional<Tree> read_grouped_paths(const Source& source, bool has_sizes = false);

}  // namespace parlor::tree
