// From a table to the tree with the fewest questions on average.
#pragma once

#include "parlor/tree/table/table.hpp"
#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// Warns of unknown cells, which count as no, and of things that are told apart only by name.
Tree best_tree(const Table& table, const Warn& warn = {});

}  // namespace parlor::tree
