#include "parlor/tree/tree_file.hpp"

#include <utility>

#include "parlor/io/edit.hpp"
#include "parlor/io/saving/saving.hpp"
#include "parlor/tree/loss.hpp"

namespace parlor::tree {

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
    if (are_equal(file.tree(), wanted)) return file;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the lesson is at fault, as below.
  }
  throw Error(Place{document_->name()},
              "the lesson would not read back, since a text looks like the file's own tags");
}

TreeFile TreeFile::reread(std::string name, std::string bytes) const {
  return TreeFile(Document(std::move(name), std::move(bytes)), from_, {first_});
}

bool TreeFile::is_kept_whole() const {
  return keeps_format() || is_bare(*document_, found_, tree_);
}

TreeFile teach_in_place(const std::string& path, const TreeFile& known, const Lesson& lesson) {
  std::optional<TreeFile> taught;
  rewrite_file(path, {}, [&](const std::string& bytes) {
    const TreeFile now = known.reread(path, bytes);
    taught = now.taught(lesson);
    return Revision{std::string(taught->document().bytes()), !now.is_kept_whole()};
  });
  return std::move(*taught);
}

}  // namespace parlor::tree
