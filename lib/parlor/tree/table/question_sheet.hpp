// What tells a sheet of things and their answers from other sheets, and which of its columns hold
// names, row numbers and popularity.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>
#include "parlor/io/sheet.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// The sheet in `source`, with names in its first column. Throws if there is no header.
csv::Sheet question_sheet(const Source& source);

/// Whether the header holds nothing but answers, as if the real one were missing.
bool has_answers_for_header(const csv::Sheet& sheet);

/// Whether a sheet starts with two rows of one width below its header, and a yes/no column.
bool looks_like_table(const Source& source);

struct Layout {
  std::size_t name = 0;
  /// The column that holds it if the table turns out to be graded.
  std::optional<std::size_t> popularity = {};
  /// For each column, whether it holds names or row numbers, and so no answers.
  std::vector<bool> is_label = {};
  /// The column of other names, if the table turns out to be graded.
  std::optional<std::size_t> also = {};
};

/// `sheet` stands at its first row. Under a scale, no column of ids passes for ratings.
Layout layout_of(const csv::Sheet& sheet, bool has_scale = false);

/// The numbers in these cells of `file`, with their median for the unknown; none if all are that.
std::vector<double> read_popularity(std::span<const csv::Cell> cells, std::string_view file);

}  // namespace parlor::tree
