// The boxes of a diagram, in whichever language it is written.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/shape.hpp"

namespace parlor::tree {

/// A node of a diagram, with the edge that leads to it.
struct Box {
  std::size_t number;
  /// Line breaks are kept, and other control characters spelled out.
  std::string text;
  bool is_guess;
  bool is_match;
  std::optional<std::size_t> parent;
  /// The answer on that edge, if any.
  std::string edge;
  /// Whether it is a box that stands elsewhere, so that only the edge is new.
  bool is_link;
};

/// The number of each node that the view shows as a box; empty if the tree has no link.
inline std::vector<std::optional<std::size_t>> box_numbers(const Tree& tree, const View& view) {
  if (!tree.has_links()) return {};
  std::vector<bool> is_shown(tree.size());
  view.walk([&](const Row& row) { is_shown[row.id] = row.left_out == 0; });
  std::vector<std::optional<std::size_t>> numbers(tree.size());
  std::size_t count = 0;
  view.walk([&](const Row& row) {
    const NodeId target = tree.target(row.id);
    if (target == row.id || !is_shown[target] || row.joined + row.left_out > 0)
      numbers[row.id] = count++;
  });
  return numbers;
}

/// Calls `visit(box)` in preorder.
template <class Visit>
void walk_boxes(const Tree& tree, const ViewOptions& options, Visit visit) {
  std::vector<std::size_t> above;
  std::size_t count = 0;
  const View view(tree, options);
  const auto numbers = box_numbers(tree, view);
  std::string buffer;
  view.walk([&](const Row& row) {
    const bool is_composed = row.joined + row.left_out > 0;
    const std::string_view answer = is_composed ? "" : parts_with_answer(tree, row.id).answer;
    std::string_view whole = view.text(row, buffer);
    if (!answer.empty() && tree.kind() == Kind::plain) whole.remove_prefix(answer.size() + 2);
    std::string text;
    for (Lines lines(whole); const auto line = lines.next();) {
      text.append(text.empty() ? "" : "\n").append(printable(*line));
    }
    above.resize(row.depth);
    const bool is_link = !numbers.empty() && !numbers[row.id];
    const std::size_t number = is_link ? numbers[tree.target(row.id)].value_or(0) : count++;
    visit(Box{number, text + row.cut_note(), tree.is_guide() && tree.is_leaf(row.id), row.is_match,
              above.empty() ? std::nullopt : std::optional(above.back()), printable(answer),
              is_link});
    above.push_back(number);
  });
}

}  // namespace parlor::tree
