#include "parlor/tree/table/question_sheet.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "parlor/io/limits.hpp"
#include "parlor/tree/table/mark.hpp"
#include "parlor/tree/table/rating.hpp"

namespace parlor::tree {
namespace {

using csv::Record;

/// Larger numbers, such as years, may well be headers.
bool holds_answers(const Record& row) {
  std::size_t answers = 0;
  for (const csv::Cell& cell : row.cells) {
    if (cell.text.size() > 1 && is_question(cell.text)) return false;
    const Rating rating = rating_of(cell.text);
    if (is_answer_word(cell.text)) answers += row.cells.size();
    if (!cell.text.empty() &&
        (rating.is_amount ? rating.amount <= 100 : rating.kind != Rating::Kind::other))
      ++answers;
  }
  return 2 * answers >= row.count_filled();
}

constexpr csv::Dialect dialect{
    .columns = "questions", .has_row_names = true, .holds_data = holds_answers};

/// How much of the start of a sheet decides whether it is a table.
constexpr std::size_t sample_rows = 50;
constexpr std::size_t sample_bytes = std::size_t{1} << 20;

bool is_marked(const csv::Cell& cell) {
  const Mark mark = mark_of(cell.text);
  return is_answer(mark) || mark == Mark::cross;
}

/// A few typos do not hide one, and a word like "yes" is better evidence than a 1 is.
/// Under a question, grades and ratings count too.
bool is_yes_no_column(const std::vector<Record>& rows, std::size_t column, bool is_asked) {
  int evidence = 0;
  for (const Record& row : rows) {
    if (column >= row.cells.size()) continue;
    const csv::Cell& cell = row.cells[column];
    if (is_marked(cell)) evidence += is_answer_word(cell.text) ? 3 : 1;
    if (mark_of(cell.text) != Mark::other || is_missing(cell.text)) continue;
    const Rating rating = is_asked ? rating_of(cell.text) : Rating();
    evidence += rating.is_grade() || rating.is_amount ? 1 : -2;
  }
  return evidence > 0;
}

}  // namespace

csv::Sheet question_sheet(const Source& source) {
  return {source.text, {source.name, source.first_line}, dialect};
}

bool has_answers_for_header(const csv::Sheet& sheet) {
  return std::ranges::all_of(std::span(sheet.header().cells).subspan(1),
                             [](const csv::Cell& cell) { return is_answer(mark_of(cell.text)); });
}

bool looks_like_table(const Source& source) {
  const std::string_view start = source.text.substr(0, sample_bytes);
  const auto is_held = [&](char c) { return contains(start, c); };
  if (std::ranges::none_of(dialect.separators, is_held) && !is_held('=')) return false;

  std::vector<Record> rows;
  std::vector<csv::Cell> header;
  try {
    csv::Sheet sheet = question_sheet({source.name, start, source.first_line});
    if (sheet.title_size() > limits::title_lines || has_answers_for_header(sheet)) return false;
    header = sheet.header().cells;
    while (rows.size() < sample_rows && !sheet.is_at_end()) rows.push_back(*sheet.next());
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the rows above the fault decide.
  }
  const auto are_alike = [](const Record& a, const Record& b) {
    return a.width > 1 && a.width == b.width;
  };
  if (std::ranges::adjacent_find(rows, are_alike) == rows.end()) return false;
  for (std::size_t column = 1; column < header.size(); ++column) {
    if (is_yes_no_column(rows, column, is_question(header[column].text))) return true;
  }
  return false;
}

}  // namespace parlor::tree
