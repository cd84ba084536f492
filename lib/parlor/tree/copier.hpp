// Makes a tree of some of the nodes of another.
#pragma once

#include <vector>

#include "parlor/tree/shape.hpp"

namespace parlor::tree {

class Copier {
 public:
  /// A part of a guide is a plain tree, with its answers.
  explicit Copier(const Tree& from) : from_(from), copy_(from.name(), Kind::plain) {
    copy_.set_totals(from.has_totals());
  }

  /// What a node says in the copy.
  Parts parts(NodeId id) const { return parts_with_answer(from_, id); }

  /// Nodes come in preorder, each with its depth in the copy.
  void add(const Parts& parts, std::size_t depth, std::size_t line) {
    above_.resize(depth + 1);
    const NodeId id = copy_.add_parts(parts, line);
    copy_.append(above_.back(), id);
    above_.push_back(id);
  }

  Tree finish() && { return std::move(copy_); }

 private:
  const Tree& from_;
  Tree copy_;
  std::vector<NodeId> above_{no_node};  // The parent for each depth.
};

}  // namespace parlor::tree
