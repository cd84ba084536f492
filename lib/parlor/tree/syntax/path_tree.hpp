// From paths in any order to a tree.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

struct Path {
  std::string_view text;
  std::size_t line;
};

/// Grows the paths under the root of `tree`; siblings keep the order in which they first appear.
///
/// Empty names and "." are skipped. Under a root that is not "/", absolute paths get one of their
/// own.
void add_paths(Tree& tree, std::vector<Path> paths, char separator);

}  // namespace parlor::tree
