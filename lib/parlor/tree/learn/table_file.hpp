// A table together with the file that spells it, so that a lesson can add one row to that file.
#pragma once

#include <memory>
#include <string>

#include "parlor/io/document.hpp"
#include "parlor/tree/learn/table_lesson.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::tree {

class TableFile {
 public:
  /// Throws unless the document holds a table.
  explicit TableFile(Document document, const Format* from = nullptr, ReadOptions options = {});

  const Document& document() const { return *document_; }
  const Table& table() const { return table_; }

  /// Throws if no row could be added, whatever it held.
  void check_teachable() const;

  /// The file with one more row, or as it is if it has the thing. A lesson is refused unless the
  /// file reads back with exactly that one more thing, and the same answers then find it.
  TableFile taught(const TableLesson& lesson) const;

  /// Other bytes, read in the same way as this file but with no warnings.
  TableFile reread(std::string name, std::string bytes) const;

 private:
  TableFile read_back(std::string bytes, const TableLesson& lesson) const;

  std::shared_ptr<const Document> document_;  // It must not move, since `source_` points into it.
  const Format* from_;
  ReadOptions options_;
  Source source_;
  Table table_;
};

/// Whether a document is for a `TableFile` rather than a `TreeFile`.
bool holds_table(const Document& document, const Format* from, ReadOptions options);

}  // namespace parlor::tree
