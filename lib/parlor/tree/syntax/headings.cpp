#include "parlor/tree/syntax/headings.hpp"

#include <algorithm>

#include "parlor/io/limits.hpp"

namespace parlor::tree {
namespace {

std::optional<Tree> read_as_questions(const Format& format, const Source& source,
                                      const ReadOptions& options) {
  try {
    Tree tree = format.read(source, {.first = options.first});
    if (tree.kind() == Kind::questions && tree.size() >= 3) return tree;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// A format of headings is not asked, since it is the one that is asking.
const Format* marked_format_of(const Source& source) {
  for (const Format* format : formats()) {
    if (format->write != nullptr && format->is_marked != nullptr && format->is_marked(source)) {
      return format;
    }
  }
  return nullptr;
}

}  // namespace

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

std::optional<Tree> question_tree_in(const Source& source, const ReadOptions& options) {
  const Format* marked = marked_format_of(source);
  return read_as_questions(marked != nullptr ? *marked : drawing_format(), source, options);
}

bool is_titled_question_tree(const Source& source) {
  std::string_view text = trim_right(source.text);
  if (text.ends_with("\n```")) text.remove_suffix(4);
  const std::size_t start = drawing_format().find_start(source);
  Lines lines(text, source.first_line);
  for (std::size_t count = 0; count <= limits::title_lines; ++count) {
    const Source body{source.name, lines.rest(), lines.number() + 1};
    if (!lines.next_filled()) break;
    const bool is_start = body.first_line <= start && start <= lines.number();
    const bool is_marked = marked_format_of(body) != nullptr;
    if ((is_start || is_marked) && question_tree_in(body)) return true;
    if (is_marked && count > 0) break;
  }
  return false;
}

}  // namespace parlor::tree
