#include "parlor/tree/stats.hpp"

#include <algorithm>
#include <unordered_set>

#include "parlor/text/unicode.hpp"

namespace parlor::tree {

Stats measure(const Tree& tree) {
  Stats stats;
  walk(tree, [&](NodeId id, std::size_t depth) {
    ++stats.nodes;
    if (!tree.is_leaf(id)) return;
    ++stats.leaves;
    stats.depth = std::max(stats.depth, depth);
    stats.total_depth += depth;
  });
  return stats;
}

std::size_t count_distinct_leaves(const Tree& tree) {
  std::unordered_set<std::string> texts;
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    if (tree.is_leaf(id)) texts.insert(caseless(tree.text(id)));
  });
  return texts.size();
}

}  // namespace parlor::tree
