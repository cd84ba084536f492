// Spells a new row of a table as the rows above it are spelled.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parlor/io/sheet.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/learn/table_lesson.hpp"
#include "parlor/tree/table/question_sheet.hpp"

namespace parlor::tree {

/// It lays the cells of the sheet beside the table that was read from them, and so learns how each
/// column writes each grade without a second set of rules for marks.
///
/// A question that was not asked gets the answer of the nearest things. Left unknown, it could
/// never count against the new thing, which would then be guessed in other things' games; filled in
/// wrongly, it hides the new thing from its own. So a yes or no is written only where they agree.
class RowWriter {
 public:
  struct Boldness {
    /// Whether a yes or no is written where the nearest things disagree, too.
    bool fills_all;
    /// The new thing's place among the others by popularity.
    std::size_t percentile;
  };

  /// `table` was read from `source` with `options`; all must outlive the writer.
  RowWriter(const Source& source, const Table& table, const ReadOptions& options);

  /// Throws if the last row is known for totals only by its sums, which a new row would spoil.
  void check_totals() const;

  /// Adds the row at the end, but above a row of totals.
  Edit edit(const TableLesson& lesson, Boldness boldness) const;

 private:
  using Spellings = std::map<Grade, std::string_view>;
  using Estimates = std::vector<std::optional<Grade>>;

  /// A column of the sheet.
  struct Field {
    /// The questions that it gives: one, or one for each value, or none.
    std::vector<std::size_t> questions = {};
    bool has_values = false;
    bool takes_grades = false;
    Spellings spellings = {};

    bool has_crosses() const;
  };

  const csv::Cell& cell(std::size_t thing, std::size_t column) const;
  std::string_view value_of(const Question& question, std::size_t column) const;
  void find_fields();

  std::string answer_cell(const Field& field, Answer answer) const;
  std::string estimate_cell(const Field& field, std::optional<Grade> grade, bool fills_all) const;
  std::string value_cell(std::size_t column, const TableLesson& lesson,
                         const Estimates& estimates) const;
  std::string popularity_cell(std::size_t column, std::size_t percentile) const;
  std::string id_cell(std::size_t column, const TableLesson& lesson) const;
  std::string joined(const std::vector<std::string>& cells) const;
  std::string_view end_of_rows() const;

  const Source& source_;
  const Table& table_;
  const ReadOptions& options_;
  csv::Sheet sheet_;
  Layout layout_;
  /// One for each thing, and then perhaps the totals.
  std::vector<csv::Record> rows_;
  std::vector<Field> fields_;
  /// For the grades that a column has no example of.
  Spellings common_;
};

}  // namespace parlor::tree
