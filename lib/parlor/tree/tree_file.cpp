#include "parlor/tree/tree_file.hpp"

#include <utility>
#include <vector>

#include "parlor/io/edit.hpp"
#include "parlor/io/file_lock.hpp"
#include "parlor/io/input.hpp"
#include "parlor/io/save.hpp"

namespace parlor::tree {
namespace {

std::vector<std::pair<std::size_t, std::string_view>> preorder(const Tree& tree) {
  std::vector<std::pair<std::size_t, std::string_view>> nodes;
  walk(tree, [&](NodeId id, std::size_t depth) { nodes.emplace_back(depth, tree.text(id)); });
  return nodes;
}

}  // namespace

TreeFile::TreeFile(Document document, const Format* from, const ReadOptions& options)
    : document_(std::make_shared<const Document>(std::move(document))),
      from_(from),
      first_(options.first) {
  Reading reading = read_document(*document_, from, options);
  if (reading.table() != nullptr) {
    throw Error(Place{document_->name()}, "a table cannot be taught; add a row in the spreadsheet");
  }
  found_ = reading.found;
  tree_ = to_tree(std::move(reading));
}

TreeFile TreeFile::taught(const Lesson& lesson) const {
  check_texts(lesson);
  const Tree wanted = with_lesson(tree_, lesson);
  const auto [format, source] = found_;
  const bool is_edited = keeps_format();
  std::string bytes = is_edited
                          ? apply_edit(*document_, format->teach(source, {first_}, tree_, lesson))
                          : capture([&](Output& out) { lesson_format().write(wanted, {}, out); });
  try {
    TreeFile file = is_edited ? reread(document_->name(), std::move(bytes))
                              : TreeFile(Document(document_->name(), std::move(bytes)));
    if (preorder(file.tree()) == preorder(wanted)) return file;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the lesson is at fault, as below.
  }
  throw Error(Place{document_->name()},
              "the lesson would not read back, since a text looks like the file's own tags");
}

TreeFile TreeFile::reread(std::string name, std::string bytes) const {
  return TreeFile(Document(std::move(name), std::move(bytes)), from_, {first_});
}

TreeFile teach_in_place(const std::string& path, const TreeFile& known, const Lesson& lesson) {
  const FileLock lock(path);
  std::string bytes = Input(path).read_all();
  TreeFile file = bytes == known.document().bytes()
                      ? known.taught(lesson)
                      : known.reread(path, std::move(bytes)).taught(lesson);
  save_file(path, [&](Output& out) { out.write(file.document().bytes()); });
  return file;
}

}  // namespace parlor::tree
