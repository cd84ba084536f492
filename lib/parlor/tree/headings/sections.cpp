#include "parlor/tree/headings/sections.hpp"

namespace parlor::tree {
void Sections::open(Tree& tree, std::size_t level, std::string_view text, std::size_t line) {
  while (!open_.empty() && open_.back().first >= level) open_.pop_back();
  check_depth(depth(), {tree.name(), line});
  const NodeId id = tree.add(text, line);
  tree.append(innermost(), id);
  open_.emplace_back(level, id);
}

std::size_t heading_level(std::string_view line, char mark) {
  const std::size_t level = line.find_first_not_of(mark);
  return level != line.npos && line[level] == ' ' && !trim(line.substr(level)).empty() ? level : 0;
}

}  // namespace parlor::tree
