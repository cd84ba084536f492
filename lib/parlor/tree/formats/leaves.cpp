// One leaf a line, with the way to it.
#include "parlor/text/escape.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::leaves_format {
namespace {

/// Adds a name to a path; a root of "." adds nothing, and "/" needs no second slash.
void extend(std::string& path, const Tree& tree, NodeId id) {
  std::string_view name = tree.text(id);
  if (const Parts parts = tree.parts(id); parts.has_comment())
    name.remove_suffix(parts.note.size());
  if (name == "." && tree.parent(id) == no_node && !tree.is_leaf(id)) return;
  if (!path.empty() && !path.ends_with('/')) path += '/';
  path += printable(name);
}

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  check_shown_depth(tree, View(tree, {}));
  std::string path;
  std::vector<std::size_t> path_sizes{0};  // Above each depth.
  walk(tree, [&](NodeId id, std::size_t depth) {
    path_sizes.resize(depth + 1);
    path.resize(path_sizes.back());
    if (tree.kind() == Kind::plain) {
      extend(path, tree, id);
    } else if (depth > 0) {
      path += name_of(tree.branch_to(id)).front();
    }
    path_sizes.push_back(path.size());
    if (!tree.is_leaf(id)) return;
    out.write(path);
    if (tree.kind() == Kind::questions) {
      out.put('\t');
      out.write_printable(tree.text(id));
    }
    out.put('\n');
  });
}

}  // namespace

extern const Format format{.name = "leaves", .write = write};

}  // namespace parlor::tree::leaves_format
