#include "parlor/tree/formats/parents/value_column.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "parlor/tree/links/parent_rows.hpp"

namespace parlor::tree::parents {
namespace {

Values::Origin origin_of(const Grid& grid) {
  if (grid.separator() == ',') return Values::Origin::commas;
  return grid.separator() == ';' ? Values::Origin::semicolons : Values::Origin::other_columns;
}

/// A sheet adds numbers as they are and saves them as they are shown, so 0.33 three times makes 1.
double rounding_of(const Decimal& number) {
  const std::string text = number.text();
  const std::size_t point = text.find('.');
  return 0.5 * std::pow(0.1, point == text.npos ? 0 : static_cast<double>(text.size() - point - 1));
}

}  // namespace

bool is_total_word(std::string_view text) {
  constexpr std::array words{"total", "totals", "grand total",   "sum",    "summe", "gesamt",
                             "somme", "totale", "total général", "totaal", "合計",  "итого"};
  if (text.ends_with(':')) text.remove_suffix(1);
  return std::ranges::any_of(words, [&](auto word) { return equals_any_case(text, word); });
}

ValueColumn::ValueColumn(const Grid& grid, const Keys& keys, std::string_view file)
    : file_(file), values_(origin_of(grid)) {
  if (!keys.value) return;
  column_ = require_column(grid.names(), *keys.value, {file, grid.header_line()});
  for (Grid ahead = grid; const auto row = ahead.next();) {
    values_.preview(row->text_at(*column_), row->line());
  }
}

Value ValueColumn::read(const csv::Record& row) {
  if (!column_) return {};
  Value value = values_.read(row.text_at(*column_), {file_, row.line()});
  latest_.reset();
  if (value.number) {
    sum_ += latest_.emplace(value.number->rounded());
    slack_ += rounding_of(*value.number);
  }
  return value;
}

bool ValueColumn::is_at_sum() const {
  // Small whole numbers are counts: 4 is not 2 + 3, however they might be rounded.
  constexpr double most_drift = 0.02;
  return latest_ &&
         std::abs(sum_ - 2 * *latest_) <= std::min(slack_, most_drift * std::abs(*latest_));
}

}  // namespace parlor::tree::parents
