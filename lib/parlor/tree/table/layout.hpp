// Which columns of a sheet hold names, row numbers and popularity, and how the last is read.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "parlor/io/sheet.hpp"

namespace parlor::tree {

struct Layout {
  std::size_t name = 0;
  /// The column that holds it if the table turns out to be graded.
  std::optional<std::size_t> popularity = {};
  /// For each column, whether it holds names or row numbers, and so no answers.
  std::vector<bool> is_label = {};
};

/// `sheet` stands at its first row. Under a scale, no column of ids passes for ratings.
Layout layout_of(const csv::Sheet& sheet, bool has_scale = false);

/// The numbers in these cells of `file`, with their median for the unknown; none if all are that.
std::vector<double> read_popularity(std::span<const csv::Cell> cells, std::string_view file);

}  // namespace parlor::tree
