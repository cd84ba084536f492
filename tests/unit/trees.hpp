// Trees from text and back, for the tests.
#pragma once

#include "check.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::test {

inline tree::Tree tree_of(const std::string& text, const tree::ReadOptions& options = {}) {
  return tree::read_tree(Document("f", text), nullptr, options);
}

/// A tree on one line, as in "Big?(bus,key)"; a plain tree has square brackets.
inline std::string shape(const tree::Tree& tree) {
  const bool is_plain = tree.kind() == tree::Kind::plain;
  std::string text;
  tree::walk(
      tree,
      [&](tree::NodeId id, std::size_t) {
        text += tree.text(id);
        if (!tree.is_leaf(id)) text += is_plain ? '[' : '(';
      },
      [&](tree::NodeId id, std::size_t) {
        if (!tree.is_leaf(id)) text += is_plain ? ']' : ')';
        if (tree.next_sibling(id) != tree::no_node) text += ',';
      });
  return text;
}

inline std::string written(const tree::Tree& tree, std::string_view format,
                           const tree::WriteOptions& options = {}) {
  return capture([&](Output& out) { tree::format_named(format).write(tree, options, out); });
}

/// The shape of the tree in `text`, or the error, after any warnings.
inline std::string outcome(const std::string& text, std::optional<tree::Branch> first = {}) {
  Warnings warnings;
  std::string result;
  std::string error = error_of([&] { result = shape(tree_of(text, {first, warnings.sink()})); });
  return warnings.text + (error == "no error" ? result : error);
}

}  // namespace parlor::test
