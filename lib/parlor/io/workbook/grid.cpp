#include "parlor/io/workbook/grid.hpp"

#include <algorithm>

#include "parlor/io/limits.hpp"
#include "parlor/io/workbook/archive.hpp"

namespace parlor::workbook {
namespace {

/// Column XFD, the last in Excel and in LibreOffice.
constexpr std::size_t most_columns = 16'384;

bool is_control(char c) { return c == '\n' || c == '\r' || c == '\0'; }
bool needs_quotes(char c) { return c == ',' || c == '"' || c == ';' || c == '\t'; }

void append_cell(std::string& out, std::string_view text) {
  const bool is_quoted = std::ranges::any_of(text, needs_quotes);
  if (is_quoted) out += '"';
  char last = 0;
  for (const char c : text) {
    if (c == '"') out += '"';
    if (c != '\n' || last != '\r') out += is_control(c) ? ' ' : c;
    last = c;
  }
  if (is_quoted) out += '"';
}

}  // namespace

void Grid::put(std::size_t column, std::string_view text, std::size_t count) {
  if (text.empty() || count == 0) return;
  if (column < row_width_) throw damaged(file_, "its cells are out of order");
  if (column + count > most_columns)
    throw over_limit(Place{file_}, "a row is over the limit of 16,384 columns");
  if (text_.size() + text.size() * count > limits::file_bytes) throw too_large(file_);
  for (std::size_t at = column; at < column + count; ++at) {
    text_.append(row_width_ == 0 ? at : at + 1 - row_width_, ',');
    append_cell(text_, text);
    row_width_ = at + 1;
  }
}

void Grid::end_row(std::size_t row, std::size_t count) {
  if (row_width_ == 0) return;
  if (!empty() && row < runs_.back().row + runs_.back().count)
    throw damaged(file_, "its rows are out of order");
  if (row + count > limits::file_bytes) throw too_large(file_);
  runs_.push_back({row, count, row_width_, text_.size()});
  width_ = std::max(width_, row_width_);
  row_width_ = 0;
}

std::string Grid::csv() const {
  std::size_t size = runs_.back().row + runs_.back().count;
  for (std::size_t start = 0; const Run& run : runs_) {
    size += (run.end - start + width_ - run.width) * run.count;
    if (size > limits::file_bytes) throw too_large(file_);
    start = run.end;
  }
  std::string out;
  out.reserve(size);
  for (std::size_t start = 0, row = 0; const Run& run : runs_) {
    out.append(run.row - row, '\n');
    for (row = run.row; row < run.row + run.count; ++row)
      out.append(text_, start, run.end - start).append(width_ - run.width, ',') += '\n';
    start = run.end;
  }
  return out;
}

}  // namespace parlor::workbook
