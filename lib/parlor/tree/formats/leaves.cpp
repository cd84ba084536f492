// One leaf a line, with the way to it.
#include "parlor/text/escape.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::leaves_format {
namespace {

/// Adds a name to a path; a root of "." adds nothing, and "/" needs no second slash.
void extend(std::string& path, const Tree& tree, const Row& row, std::string_view name) {
  if (const Parts parts = tree.parts(row.id); parts.has_comment() && contains(parts.note, '#'))
    name.remove_suffix(parts.note.size());
  if (name == "." && row.depth == 0 && !tree.is_leaf(row.id) && row.cut == 0) return;
  if (!path.empty() && !path.ends_with('/')) path += '/';
  path += printable(name);
}

/// A node is written once the next row shows that nothing is under it.
void write(const Tree& tree, const WriteOptions& options, Output& out) {
  const View view(tree, options.view);
  check_shown_depth(tree, view);
  std::string path;
  std::string buffer;
  std::vector<std::size_t> path_sizes{0};  // Above each depth.
  std::optional<Row> latest;
  const auto write_latest = [&] {
    out.write(path);
    if (tree.kind() == Kind::questions) {
      out.put('\t');
      out.write_printable(tree.text(latest->id));
    }
    out.put('\n');
  };
  view.walk([&](const Row& row) {
    if (row.left_out > 0) return;
    if (latest && row.depth <= latest->depth) write_latest();
    latest = row;
    path_sizes.resize(row.depth + 1);
    path.resize(path_sizes.back());
    if (tree.kind() == Kind::plain) {
      extend(path, tree, row, view.text(row, buffer));
    } else if (row.depth > 0) {
      path += name_of(tree.branch_to(row.id)).front();
    }
    path_sizes.push_back(path.size());
  });
  if (latest) write_latest();
}

}  // namespace

extern const Format format{.name = "leaves", .write = write, .takes = {.view = true}};

}  // namespace parlor::tree::leaves_format
