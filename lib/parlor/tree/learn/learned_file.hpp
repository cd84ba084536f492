// Rows that a graded table was taught, kept in a sheet of their own so that they outlive it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "parlor/io/csv.hpp"
#include "parlor/io/document.hpp"
#include "parlor/tree/learn/table_lesson.hpp"

namespace parlor::tree {

/// The sheet has a column `name`, perhaps `also` and `popularity`, and one for each question that a
/// lesson answered, headed by its text. Other columns are kept, and mean nothing. An empty cell is
/// estimated at each reading, so a question that is new to the table needs no column.
class LearnedFile {
 public:
  /// `base` is graded, and has a popularity and other names for each thing. An empty document has
  /// no rows. Throws if it cannot be read.
  LearnedFile(std::shared_ptr<const Table> base, Document document);

  const Document& document() const { return document_; }

  /// The base, and after its things those of the sheet that it lacks.
  const Table& table() const { return table_; }

  /// The file with one more row, or as it is if the table has the thing. A lesson is refused unless
  /// the same answers then find it.
  LearnedFile taught(const TableLesson& lesson) const;

  /// Another sheet over the same base.
  LearnedFile reread(Document document) const { return {base_, std::move(document)}; }

 private:
  void read_records();
  void add_thing(const csv::Record& row);
  std::string text_with(const TableLesson& lesson, double popularity) const;

  std::shared_ptr<const Table> base_;
  Document document_;
  Table table_;
  char separator_ = ',';
  csv::Record header_;
  std::vector<csv::Record> rows_;
};

}  // namespace parlor::tree
