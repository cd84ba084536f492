#include "parlor/tree/formats/markdown/writer.hpp"

#include "parlor/tree/formats/markdown/escapes.hpp"
#include "parlor/tree/recognition/arbiter.hpp"

namespace parlor::tree::markdown {
namespace {

/// With commas in its names, a list may pass for a table.
bool is_taken_for_a_list(std::string_view list) {
  try {
    return &arbitrate({"", list}, formats(), {}).winner() == &drawing_format();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  check_shown_depth(tree, View(tree, {}));
  std::string list;
  bool has_escapes = false;
  walk(tree, [&](NodeId id, std::size_t depth) {
    const std::string text = escaped(tree.text(id));
    has_escapes = has_escapes || text != tree.text(id);
    list.append(2 * depth, ' ').append("- ");
    if (tree.kind() == Kind::questions && depth > 0)
      list.append(name_of(tree.branch_to(id))).append(": ");
    list.append(text).append("\n");
  });
  if (has_escapes || !is_taken_for_a_list(list)) out.print("{}\n\n", escapes_mark);
  out.write(list);
}

}  // namespace parlor::tree::markdown
