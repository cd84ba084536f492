#include "parlor/tree/table/grade_column.hpp"

#include <cmath>
#include <utility>

namespace parlor::tree {

bool GradeColumn::has_grade_between() const {
  return std::ranges::any_of(grades_, [](Grade grade) { return grade > 0 && grade < full_grade; });
}

Question GradeColumn::question(const csv::Cell& header, std::size_t things, bool is_graded) && {
  Question question{header.text, header.line};
  if (known_ < things) {
    question.unknown.resize(things, true);
    for (std::size_t thing = 0; thing < grades_.size(); ++thing) {
      question.unknown[thing] = grades_[thing] == no_grade;
    }
    std::ranges::replace(grades_, no_grade, half_grade);
  }
  question.yes.resize(grades_.size());
  auto yes = question.yes.begin();
  for (const Grade grade : grades_) *yes++ = grade > half_grade;
  if (is_graded) {
    question.grades = std::move(grades_);
    question.grades.resize(things, half_grade);
  }
  return question;
}

// People sum the columns of answers, but may leave out others.
bool is_row_of_sums(const csv::Record& row, std::span<const GradeColumn> columns,
                    const csv::Record& header) {
  constexpr double rounding = 0.051;  // A sum may be shown with one decimal.
  bool is_above_one = false;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const GradeColumn& column = columns[at];
    const Rating cell = at < row.cells.size() ? rating_of(row.cells[at].text) : Rating();
    // A spreadsheet cannot add up a column that holds #N/A.
    if (column.is_empty() || row.text_at(at) == "#N/A") continue;
    if (cell.kind == Rating::Kind::unknown && !column.is_binary()) continue;
    if (std::abs(cell.amount - column.sum()) > rounding) return false;
    if (!cell.is_amount && cell.kind != Rating::Kind::unknown) return false;
    is_above_one = is_above_one || (cell.amount > 1 && column.holds_shares(header.text_at(at)));
  }
  return is_above_one;
}

}  // namespace parlor::tree
