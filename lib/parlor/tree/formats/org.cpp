// The headlines of an Org file. Org takes stars at the start of a line for one even inside a block.
#include "parlor/tree/syntax/headings.hpp"
#include "parlor/tree/syntax/outline.hpp"

namespace parlor::tree::org_format {
namespace {

bool is_named(const Source& source) {
  if (!has_ending(source, {".org"})) return false;
  for (Lines lines = source.lines(); const auto line = lines.next();) {
    if (heading_level(*line, '*') > 0) return !is_titled_question_tree(source);
  }
  return false;
}

/// Single stars alone are the bullets of a list.
bool is_marked(const Source& source) {
  const std::string_view head = outline::head_of(source.text);
  if (!contains(head, "** ") || trim_left(head).starts_with("/*")) return false;
  std::size_t count = 0;
  bool has_levels = false;
  for (Lines lines(head); const auto line = lines.next();) {
    const std::size_t level = heading_level(*line, '*');
    count += level > 0 ? 1U : 0U;
    has_levels = has_levels || (level > 1 && !trim(*line).ends_with("**"));
  }
  return has_levels && count > 1 && !is_titled_question_tree(source);
}

Tree read(const Source& source, const ReadOptions& /*options*/) {
  Tree tree(std::string(source.name), Kind::plain);
  Sections sections;
  for (Lines lines = source.lines(); const auto line = lines.next();) {
    const std::size_t level = heading_level(*line, '*');
    if (level > 0) sections.open(tree, level, trim(line->substr(level)), lines.number());
  }
  if (tree.empty()) throw Error(Place{source.name}, "no line is a heading like '* text'");
  return tree;
}

}  // namespace

extern const Format format{
    .name = "org",
    .is_marked = is_marked,
    .read = read,
    .is_named = is_named,
};

}  // namespace parlor::tree::org_format
