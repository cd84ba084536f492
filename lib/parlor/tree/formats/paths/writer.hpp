// The path of each leaf, one a line, behind its value and a tab if the tree has values.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree {

void write_paths(const Tree& tree, const WriteOptions& options, Output& out);

}  // namespace parlor::tree
