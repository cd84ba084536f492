#include "parlor/tree/formats/parents/grouped.hpp"

#include <algorithm>
#include <utility>

#include "parlor/tree/formats/parents/value_column.hpp"
#include "parlor/tree/links/groups.hpp"
#include "parlor/tree/links/parent_rows.hpp"

namespace parlor::tree::parents {
namespace {

/// Whether the last row holds totals. A firm may be named Total, so where there are values, theirs
/// decides.
bool ends_with_total(const csv::Record& row, bool is_named, const ValueColumn& values,
                     const ReadOptions& options, Place place) {
  const bool has_word = std::ranges::any_of(row.cells, is_total_word, &csv::Cell::text);
  const bool is_bare = std::ranges::all_of(row.cells, [](const csv::Cell& cell) {
    return cell.text.empty() || is_total_word(cell.text) ||
           std::ranges::any_of(cell.text, is_digit);
  });
  const bool is_total = options.keys.value
                            ? values.is_at_sum() && (has_word || (is_bare && !is_named))
                            : has_word && is_bare;
  if (options.warn && (is_total || (has_word && is_bare))) {
    options.warn(place, is_total ? "skipped the row of totals"
                                 : "this row is kept, since it is not the sum of those above");
  }
  return is_total;
}

}  // namespace

Tree read_grouped(const Source& source, const ReadOptions& options) {
  const Keys& keys = options.keys;
  Grid grid = Grid::likeliest(source, keys);
  const Place top{source.name, grid.header_line()};
  const std::vector<std::size_t> levels = require_each(grid.names(), keys.group, top);
  const std::vector<std::size_t> labels = require_each(grid.names(), keys.label, top);
  ValueColumn values(grid, keys, source.name);

  Groups groups(source.name);
  std::vector<std::string_view> cells;
  std::optional<csv::Record> ahead = grid.next();
  if (!ahead) throw Error(top, "the table has no rows below this header");
  for (bool is_first = true; const auto row = std::exchange(ahead, grid.next()); is_first = false) {
    const Place place{source.name, row->line()};
    grid.check_width(*row, place);
    cells.clear();
    for (const std::size_t column : levels) cells.push_back(row->text_at(column));
    const std::string label = grid.text_of(*row, labels);
    const Value value = values.read(*row);
    if (!ahead && !is_first &&
        ends_with_total(*row, !label.empty() || !join(cells, "").empty(), values, options, place)) {
      break;
    }
    if (labels.empty()) {
      groups.add_number(cells, keys.value ? value.number : Decimal(1), place.line);
    } else {
      groups.add_leaf(cells, value.of(label), place.line);
    }
  }
  return std::move(groups).finish();
}

}  // namespace parlor::tree::parents
