// The figures of a tree.
#pragma once

#include <cstddef>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

struct Stats {
  std::size_t nodes = 0;
  std::size_t leaves = 0;
  std::size_t depth = 0;
  /// The depths of all leaves, added up.
  std::size_t total_depth = 0;

  double mean_depth() const {
    return static_cast<double>(total_depth) / static_cast<double>(leaves);
  }
};

Stats measure(const Tree& tree);

/// The count of leaves that differ in more than case.
std::size_t count_distinct_leaves(const Tree& tree);

}  // namespace parlor::tree
