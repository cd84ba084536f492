// The part of a tree that a drawing or a diagram shows.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

struct ViewOptions {
  /// How many levels below the root are shown.
  std::optional<std::size_t> depth = {};
  /// Only the ways down to the nodes that contain this, in any case, are shown.
  std::optional<std::string> find = {};
  /// Whether all that is under such a node is shown too.
  bool shows_under = false;
  /// How many children of a node are shown; one more row counts the rest. For plain trees.
  std::optional<std::size_t> siblings = {};
  /// If given, a node below the root shares a row with its only child, and this stands between
  /// them. For plain trees.
  std::optional<std::string> joint = {};
  /// If the values are sums: how the one is spelled that a row of further children gets.
  std::string (Decimal::*spelling)() const = nullptr;
};

/// A node as it is shown.
struct Row {
  NodeId id;
  std::size_t depth;
  bool is_last;
  bool is_match;
  /// The count of nodes under it, if the depth cuts them off.
  std::size_t cut;
  /// The count of nodes above it that share its row.
  std::size_t joined = 0;
  /// If not 0, the row only counts this many nodes: it, its later siblings, and all under them.
  std::size_t left_out = 0;

  /// " [+3 more]", or nothing.
  std::string cut_note() const;
};

class View {
 public:
  View(const Tree& tree, const ViewOptions& options);

  bool empty() const { return first_shown(tree_.root()) == no_node; }

  /// The text of a row without its `cut_note`; it may lie in `buffer`.
  std::string_view text(const Row& row, std::string& buffer) const {
    if (row.joined == 0 && row.left_out == 0) return tree_.text(row.id);
    return buffer = composed_text(row);
  }

  /// The nodes above `row.id` that share its row, each with the joint after it.
  std::string chain_above(const Row& row) const;

  /// The sum of the numbers of `id` and its later siblings, if they are sums; and its spelling.
  std::optional<Decimal> sum_from(NodeId id) const;
  std::string spelled(const Decimal& sum) const { return (sum.*options_.spelling)(); }

  /// Calls `visit(row)` in preorder.
  template <class Visit>
  void walk(Visit visit) const {
    struct Level {
      NodeId next;
      /// How many more siblings may be shown.
      std::size_t room;
    };
    for (std::vector<Level> stack{{first_shown(tree_.root()), any_count}}; !stack.empty();) {
      Level& level = stack.back();
      const NodeId id = level.next;
      if (id == no_node) {
        stack.pop_back();
        continue;
      }
      tree_.read_ahead(id);
      Row row{id, stack.size() - 1, true, false, 0};
      if (level.room-- == 0) {
        row.left_out = count_from(id);
        stack.pop_back();
        visit(std::as_const(row));
        continue;
      }
      level.next = first_shown(tree_.next_sibling(id));
      row.is_last = level.next == no_node;
      row.is_match = is_match(id);
      if (options_.joint && row.depth > 0) join_chain(row);
      const NodeId child = first_shown(tree_.first_child(row.id));
      const bool is_cut = child != no_node && row.depth == options_.depth;
      if (is_cut) row.cut = count_below(tree_, row.id);
      visit(std::as_const(row));
      if (child != no_node && !is_cut)
        stack.push_back({child, options_.siblings.value_or(any_count)});
    }
  }

 private:
  static constexpr std::size_t any_count = std::numeric_limits<std::size_t>::max();

  bool is_match(NodeId id) const { return !matches_.empty() && matches_[id]; }

  NodeId first_shown(NodeId id) const {
    while (id != no_node && !on_the_way_.empty() && !on_the_way_[id]) id = tree_.next_sibling(id);
    return id;
  }

  std::size_t count_from(NodeId id) const;
  void join_chain(Row& row) const;
  std::string composed_text(const Row& row) const;

  const Tree& tree_;
  ViewOptions options_;
  std::vector<bool> matches_;  // Both are empty unless something is to be found.
  std::vector<bool> on_the_way_;
};

/// Throws if the view is too deep for an output that repeats the way down on each line.
void check_shown_depth(const Tree& tree, const View& view);

}  // namespace parlor::tree
