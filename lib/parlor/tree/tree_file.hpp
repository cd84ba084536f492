// A tree together with the file that spells it, so that a lesson can change that file in one place.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "parlor/io/document.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/lesson.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::tree {

class TreeFile {
 public:
  /// Reads as `read_tree` does, but refuses a table.
  explicit TreeFile(Document document, const Format* from = nullptr,
                    const ReadOptions& options = {});

  const Document& document() const { return *document_; }
  const Tree& tree() const { return tree_; }

  /// Whether a lesson leaves the file in its format; otherwise it is rewritten as `text`.
  bool keeps_format() const { return found_.format->teach != nullptr; }

  /// Whether a lesson keeps all that the file holds; a rewritten one loses its title, for one.
  bool is_kept_whole() const;

  /// The file after a lesson, which is refused unless it reads back with exactly its texts.
  TreeFile taught(const Lesson& lesson) const;

  /// Other bytes, read in the same way as this file but with no warnings.
  TreeFile reread(std::string name, std::string bytes) const;

 private:
  std::shared_ptr<const Document> document_;  // It must not move, since `found_` points into it.
  const Format* from_;
  std::optional<Branch> first_;
  Recognized found_{};
  Tree tree_;
};

/// Teaches whatever is at `path` now, while other teachers wait; `known` tells how to read it.
TreeFile teach_in_place(const std::string& path, const TreeFile& known, const Lesson& lesson);

}  // namespace parlor::tree
