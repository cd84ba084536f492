// The boxes of a diagram, in whichever language it is written.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// A node of a diagram, with the edge that leads to it.
struct Box {
  std::size_t number;
  /// Line breaks are kept, and other control characters spelled out.
  std::string text;
  bool is_guess;
  bool is_match;
  std::optional<std::size_t> parent;
  /// "yes", "no", or nothing in a plain tree.
  std::string_view edge;
};

/// Calls `visit(box)` in preorder.
template <class Visit>
void walk_boxes(const Tree& tree, const ViewOptions& options, Visit visit) {
  const bool is_plain = tree.kind() == Kind::plain;
  std::vector<std::size_t> above;
  std::size_t count = 0;
  const View view(tree, options);
  std::string buffer;
  view.walk([&](const Row& row) {
    std::string text;
    for (Lines lines(view.text(row, buffer)); const auto line = lines.next();) {
      text.append(text.empty() ? "" : "\n").append(printable(*line));
    }
    above.resize(row.depth);
    visit(Box{count, text + row.cut_note(), !is_plain && tree.is_leaf(row.id), row.is_match,
              above.empty() ? std::nullopt : std::optional(above.back()),
              is_plain ? "" : name_of(tree.branch_to(row.id))});
    above.push_back(count++);
  });
}

}  // namespace parlor::tree
