#include "parlor/tree/table/read_table.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "parlor/io/limits.hpp"
#include "parlor/tree/table/column.hpp"
#include "parlor/tree/table/question_sheet.hpp"

namespace parlor::tree {
namespace {

void check_row(const csv::Record& row, const csv::Record& header, const Table& table) {
  const Place place{table.name, row.line()};
  if (table.things.size() == limits::table_rows) {
    throw Error(place, "the table is over the limit of {} rows", limits::table_rows);
  }
  if (row.cells.front().text.empty()) throw Error(place, "this row has no name in its first cell");
  if (row.cells.size() > header.cells.size()) {
    throw Error(place, "this row has {} cells, but the header on line {} has {}", row.cells.size(),
                header.line(), header.cells.size());
  }
}

/// Keeps the count of `questions` up to date, so that a short row costs no more than its cells.
void add_cells(const csv::Record& row, std::size_t thing, std::vector<Column>& columns,
               std::size_t& questions) {
  for (std::size_t at = 1; at < row.cells.size(); ++at) {
    Column& column = columns[at - 1];
    questions -= column.count_questions();
    column.add(thing, row.cells[at]);
    questions += column.count_questions();
  }
}

void check_size(std::size_t rows, std::size_t questions, Place place) {
  if (questions > limits::table_questions) {
    throw Error(place, "the table is over the limit of {} questions", limits::table_questions);
  }
  if (rows * questions > limits::table_answers) {
    throw Error(place,
                "{} rows times {} questions are over the limit of {}; each value of a column is a "
                "question, so try leaving out a column of many values",
                rows, questions, limits::table_answers);
  }
}

bool is_total(const csv::Record& row) {
  const auto is_sum = [](const csv::Cell& cell) {
    return parse_number(without_decimals(cell.text)) > 1U;
  };
  const auto is_word = [](const csv::Cell& cell) { return is_answer_word(cell.text); };
  return equals_any_case(row.cells.front().text, "total") &&
         std::ranges::any_of(row.cells, is_sum) && std::ranges::none_of(row.cells, is_word);
}

/// Tells if answers stand where the questions or the names belong.
void warn_of_misplaced_answers(const csv::Sheet& sheet, const Table& table, const Warn& warn) {
  const auto is_data = [](std::string_view text) { return is_answer(mark_of(text)); };
  const Place top{table.name, sheet.header().line()};
  if (has_answers_for_header(sheet)) {
    warn(top, "this row is read as the header, but it holds answers and no questions");
  } else if (table.things.size() > 2 && std::ranges::all_of(table.things, is_data, &Thing::name)) {
    warn(top, "the first column is read as the names, but it holds answers");
  }
}

}  // namespace

Table read_table(const Source& source, const Warn& warn) {
  csv::Sheet sheet = question_sheet(source);
  const csv::Record& header = sheet.header();
  std::vector<Column> columns;
  std::size_t questions = 0;
  for (const csv::Cell& cell : std::span(header.cells).subspan(1)) {
    questions += columns.emplace_back(source.name, cell).count_questions();
  }

  Table table{std::string(source.name)};
  while (const auto row = sheet.next()) {
    if (sheet.is_at_end() && is_total(*row)) {
      if (warn) warn({source.name, row->line()}, "skipped the row of totals");
      break;
    }
    check_row(*row, header, table);
    add_cells(*row, table.things.size(), columns, questions);
    check_size(table.things.size() + 1, questions, {source.name, row->line()});
    table.things.push_back({row->cells.front().text, row->line()});
  }
  if (table.things.empty()) {
    throw Error({source.name, header.line()}, "the table has no rows below this header");
  }
  if (warn) warn_of_misplaced_answers(sheet, table, warn);
  for (Column& column : columns) {
    for (Question& question : std::move(column).questions(table.things.size(), warn)) {
      table.questions.push_back(std::move(question));
    }
  }
  return table;
}

}  // namespace parlor::tree
