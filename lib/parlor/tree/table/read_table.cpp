#include "parlor/tree/table/read_table.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "parlor/io/limits.hpp"
#include "parlor/tree/table/column.hpp"
#include "parlor/tree/table/sheet.hpp"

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

void add_cells(const csv::Record& row, std::vector<Column>& columns, Place place) {
  std::size_t questions = 0;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    static const csv::Cell missing;
    columns[at].add(at + 1 < row.cells.size() ? row.cells[at + 1] : missing);
    questions += columns[at].count_questions();
  }
  if (questions > limits::table_questions) {
    throw Error(place, "the table is over the limit of {} questions", limits::table_questions);
  }
}

void warn_of_missing_header(const csv::Record& header, Place place, const Warn& warn) {
  const auto is_data = [](const csv::Cell& cell) { return is_answer(mark_of(cell.text)); };
  if (warn && std::ranges::all_of(header.cells | std::views::drop(1), is_data)) {
    warn(place, "this row is read as the header, but it holds answers and no questions");
  }
}

}  // namespace

Table read_table(const Source& source, const Warn& warn) {
  Sheet sheet(source);
  const csv::Record& header = sheet.header();
  const Place top{source.name, header.line()};
  std::vector<Column> columns;
  for (const csv::Cell& cell : header.cells | std::views::drop(1)) {
    columns.emplace_back(source.name, cell);
  }

  Table table{std::string(source.name)};
  while (const auto row = sheet.next()) {
    check_row(*row, header, table);
    add_cells(*row, columns, {source.name, row->line()});
    table.things.push_back({row->cells.front().text, row->line()});
  }
  if (table.things.empty()) throw Error(top, "the table has no rows below this header");
  warn_of_missing_header(header, top, warn);
  for (Column& column : columns) {
    for (Question& question : std::move(column).questions(warn)) {
      table.questions.push_back(std::move(question));
    }
  }
  return table;
}

}  // namespace parlor::tree
