// The cells of a sheet on their way to CSV. Only filled ones take room.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::workbook {

/// Rows and columns count from 0, and come in order.
class Grid {
 public:
  explicit Grid(std::string file) : file_(std::move(file)) {}

  /// Puts `text` in `count` cells of the current row, from `column` on.
  void put(std::size_t column, std::string_view text, std::size_t count = 1);

  /// Makes what was put into `count` rows, from `row` on.
  void end_row(std::size_t row, std::size_t count = 1);

  bool empty() const { return runs_.empty(); }

  /// Every filled row has the same width. A line break in a cell is a space, to keep rows on lines.
  std::string csv() const;

 private:
  /// Rows that are alike; their text stands once in `text_`, up to `end`.
  struct Run {
    std::size_t row, count, width, end;
  };

  std::string file_;
  std::string text_;
  std::vector<Run> runs_;
  std::size_t row_width_ = 0;
  std::size_t width_ = 0;
};

}  // namespace parlor::workbook
