// What differs between two trees.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "parlor/tree/format.hpp"

namespace parlor::tree {

enum class Change { none, removed, added, changed };
inline constexpr std::array<std::string_view, 4> change_names{"none", "removed", "added",
                                                              "changed"};

/// The nodes that differ and the ways down to them; empty if none does.
struct Diff {
  struct Pair {
    Change change;
    /// In each of the trees, or `no_node`.
    NodeId before;
    NodeId after;
  };

  /// A part that has changed is spelled "old → new".
  Tree tree;
  /// For each of its nodes.
  std::vector<Pair> pairs;
};

/// Children match by their answers, and else by their names. Data should have been read with
/// `splits_data`, so that its keys are answers.
Diff diff(const Tree& before, const Tree& after);

/// A drawing in which each row starts with the sign of its change.
void draw(const Diff& found, const WriteOptions& options, Output& out);

/// A line of JSON for each node that differs.
void write_json(const Diff& found, const Tree& before, const Tree& after, const ViewOptions& view,
                Output& out);

}  // namespace parlor::tree
