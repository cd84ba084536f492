#include "parlor/tree/tree_file.hpp"

#include <utility>
#include <vector>

#include "parlor/io/edit.hpp"
#include "parlor/io/file_lock.hpp"
#include "parlor/io/input.hpp"
#include "parlor/io/save.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::tree {
namespace {

std::vector<std::pair<std::size_t, std::string_view>> preorder(const Tree& tree) {
  std::vector<std::pair<std::size_t, std::string_view>> nodes;
  walk(tree, [&](NodeId id, std::size_t depth) { nodes.emplace_back(depth, tree.text(id)); });
  return nodes;
}

Tree read_teachable(const Document& document, const Format* from, const ReadOptions& options) {
  if (table_in(document, from, {options.first})) {
    throw Error(Place{document.name()}, "a table cannot be taught; add a row in the spreadsheet");
  }
  return read_tree(document, from, options);
}

}  // namespace

TreeFile::TreeFile(Document document, const Format* from, const ReadOptions& options)
    : document_(std::move(document)),
      from_(from),
      first_(options.first),
      tree_(read_teachable(document_, from, options)) {}

bool TreeFile::keeps_format() const {
  return recognize(document_, from_, {first_}).format->teach != nullptr;
}

TreeFile TreeFile::taught(const Lesson& lesson) const {
  check_texts(lesson);
  const Tree wanted = with_lesson(tree_, lesson);
  const auto [format, source] = recognize(document_, from_, {first_});
  const bool is_edited = format->teach != nullptr;
  std::string bytes =
      is_edited ? apply_edit(document_, format->teach(source, {first_}, tree_, lesson))
                : capture([&](Output& out) { format_named("text").write(wanted, {}, out); });
  try {
    TreeFile file = is_edited ? reread(document_.name(), std::move(bytes))
                              : TreeFile(Document(document_.name(), std::move(bytes)));
    if (preorder(file.tree()) == preorder(wanted)) return file;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the lesson is at fault, as below.
  }
  throw Error(Place{document_.name()},
              "the lesson would not read back, since a text looks like the file's own tags");
}

TreeFile TreeFile::reread(std::string name, std::string bytes) const {
  return TreeFile(Document(std::move(name), std::move(bytes)), from_, {first_});
}

TreeFile teach_in_place(const std::string& path, const TreeFile& known, const Lesson& lesson) {
  const FileLock lock(path);
  TreeFile file = known.reread(path, Input(path).read_all()).taught(lesson);
  save_file(path, [&](Output& out) { out.write(file.document().bytes()); });
  return file;
}

}  // namespace parlor::tree
