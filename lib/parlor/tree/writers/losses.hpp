// What a format cannot hold is warned of once for each cause, at the first node that has it.
#pragma once

#include <set>
#include <string_view>

#include "parlor/text/escape.hpp"
#include "parlor/tree/tree.hpp"

namespace parlor::tree {

class Losses {
 public:
  Losses(const Tree& tree, const Warn& warn) : tree_(tree), warn_(warn) {}

  /// `cause` is a literal that goes on from the node's name.
  void add(NodeId id, std::string_view cause) {
    if (!warn_ || !told_.insert(cause).second) return;
    warn_(tree_.place(id), fmt::format("{} {}", quote(tree_.name_of(id)), cause));
  }

 private:
  const Tree& tree_;
  const Warn& warn_;
  std::set<std::string_view> told_;
};

}  // namespace parlor::tree
