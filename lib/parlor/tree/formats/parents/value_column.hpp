// The column of a sheet that holds its numbers, and the row of totals that may end it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "parlor/tree/formats/parents/grid.hpp"
#include "parlor/tree/links/values.hpp"

namespace parlor::tree::parents {

/// Whether `text` is "Total", "Grand total:", "Summe" or the like.
bool is_total_word(std::string_view text);

class ValueColumn {
 public:
  /// The column that `keys` name, in a grid that is at its first row. If they name none, no row
  /// has a value.
  ValueColumn(const Grid& grid, const Keys& keys, std::string_view file);

  Value read(const csv::Record& row);

  /// Whether the latest value is the sum of those before it, but for rounding.
  bool is_at_sum() const;

  /// Leaves the latest value out of that sum.
  void forget_latest() { sum_ -= latest_.value_or(0); }

 private:
  std::string_view file_;
  std::optional<std::size_t> column_;
  Values values_;
  double sum_ = 0;  // With the latest.
  double slack_ = 0;
  std::optional<double> latest_;
};

}  // namespace parlor::tree::parents
