// What Markdown and Org share: headings that nest by level, and may be only a question tree's
// title.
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

/// The question tree that is all of `source`, in a format that has marks or as an outline.
std::optional<Tree> question_tree_in(const Source& source, const ReadOptions& options = {});

/// Whether it is a question tree, with or without a title. Its own format then reads it, and can
/// save a lesson in it.
bool is_titled_question_tree(const Source& source);

}  // namespace parlor::tree
