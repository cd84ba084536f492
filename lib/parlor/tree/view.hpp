// The part of a tree that a drawing or a diagram shows.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

struct ViewOptions {
  /// How many levels below the root are shown.
  std::optional<std::size_t> depth = {};
  /// Only the ways down to the nodes that contain this, in any case, are shown.
  std::optional<std::string> find = {};
};

/// A node as it is shown.
struct Row {
  NodeId id;
  std::size_t depth;
  bool is_last;
  bool is_match;
  /// The count of nodes under it, if the depth cuts them off.
  std::size_t cut;

  /// " [+3 more]", or nothing.
  std::string cut_note() const;
};

class View {
 public:
  View(const Tree& tree, const ViewOptions& options);

  bool empty() const { return first_shown(tree_.root()) == no_node; }

  /// Calls `visit(row)` in preorder.
  template <class Visit>
  void walk(Visit visit) const {
    std::vector<NodeId> due{first_shown(tree_.root())};  // The next sibling at each depth.
    while (!due.empty()) {
      const NodeId id = due.back();
      if (id == no_node) {
        due.pop_back();
        continue;
      }
      due.back() = first_shown(tree_.next_sibling(id));
      const std::size_t depth = due.size() - 1;
      const NodeId child = first_shown(tree_.first_child(id));
      const bool is_cut = child != no_node && depth == depth_;
      visit(Row{id, depth, due.back() == no_node, !matches_.empty() && matches_[id],
                is_cut ? count_below(tree_, id) : 0});
      if (child != no_node && !is_cut) due.push_back(child);
    }
  }

 private:
  NodeId first_shown(NodeId id) const {
    while (id != no_node && !on_the_way_.empty() && !on_the_way_[id]) id = tree_.next_sibling(id);
    return id;
  }

  const Tree& tree_;
  std::optional<std::size_t> depth_;
  std::vector<bool> matches_;  // Both are empty unless something is to be found.
  std::vector<bool> on_the_way_;
};

/// Throws if the view is too deep for an output that repeats the way down on each line.
void check_shown_depth(const Tree& tree, const View& view);

}  // namespace parlor::tree
