#include "parlor/tree/drawing/own.hpp"

#include <algorithm>
#include <string>

#include "parlor/tree/drawing/line.hpp"

namespace parlor::tree::outline {
namespace {

/// The count of roots if every line has just the guides that its place calls for, or else 0.
std::size_t count_roots(std::string_view text, const Guides& guides, bool is_cut) {
  const bool has_forks = guides.fork != guides.gap;
  Lines lines(trim_right(text));
  std::string_view first = lines.next_filled().value_or(" ");
  // What starts with a fork is more likely a drawing that has lost its root.
  if (trim_left(first) != first || take_guides(first, guides) > 0) return 0;
  std::size_t roots = 1;
  std::size_t children = 0;
  std::string due;  // The guides that lead past the latest line.
  while (const auto line = lines.next()) {
    std::string_view name = *line;
    const bool is_root = take_guides(name, guides) == 0;
    if (name.empty() || trim_left(name).size() < name.size() || contains(name, '\x1B')) return 0;
    std::string_view margin = line->substr(0, line->size() - name.size());
    const bool is_last = margin.ends_with(guides.last_fork);
    if (!is_root) margin.remove_suffix(guides.fork.size());
    std::string_view closed = due;
    if (!consume(closed, margin)) return 0;
    if (has_forks && !is_root && !closed.empty() && !consume(closed, guides.stroke)) return 0;
    if (closed.find_first_not_of(' ') != closed.npos) return 0;
    if (is_root && (!has_forks || parse_line(name).marker == Marker::guide)) return 0;
    if (!has_forks && parse_line(name).marker != Marker::none) return 0;
    due = is_root ? "" : std::string(margin).append(is_last ? guides.gap : guides.stroke);
    ++(is_root ? roots : children);
  }
  return children > 0 && (is_cut || trim(due).empty()) ? roots : 0;
}

}  // namespace

OwnDrawing as_own_drawing(std::string_view text, bool is_cut) {
  for (const Guides& guides : guides_of_style) {
    if (const std::size_t roots = count_roots(text, guides, is_cut)) return {&guides, roots};
  }
  return {};
}

std::size_t take_guides(std::string_view& line, const Guides& guides) {
  std::string_view rest = line;
  std::size_t depth = 0;
  while (consume(rest, guides.stroke) || consume(rest, guides.gap)) ++depth;
  if (guides.fork != guides.gap) {
    if (!consume(rest, guides.fork) && !consume(rest, guides.last_fork)) return 0;
    ++depth;
  }
  line = rest;
  return depth;
}

}  // namespace parlor::tree::outline
