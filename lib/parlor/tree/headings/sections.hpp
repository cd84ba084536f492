// What Markdown and Org share: headings that nest by level.
#pragma once

#include <vector>

#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// The headings above a place in a document, from the outermost in.
class Sections {
 public:
  /// Adds a heading under the nearest one of a lower level.
  void open(Tree& tree, std::size_t level, std::string_view text, std::size_t line);

  NodeId innermost() const { return open_.empty() ? no_node : open_.back().second; }
  std::size_t depth() const { return open_.size(); }

 private:
  std::vector<std::pair<std::size_t, NodeId>> open_;
};

/// The count of `mark` that a line starts with, if a space and a text follow; else 0.
std::size_t heading_level(std::string_view line, char mark);

}  // namespace parlor::tree
