// The header and the rows of a table, from a sheet or from columns between blanks.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "parlor/io/sheet.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::parents {

class Grid {
 public:
  /// The grid under a header that has the columns which `keys` call for, if there is one.
  static std::optional<Grid> find(const Source& source, const Keys& keys);

  /// The same, but without such a header the first one is taken, for a message to list.
  static Grid likeliest(const Source& source, const Keys& keys);

  const std::vector<std::string>& names() const { return names_; }
  std::size_t header_line() const { return header_line_; }
  bool is_sheet() const { return sheet_.has_value(); }
  char separator() const { return sheet_ ? sheet_->separator() : ' '; }

  /// Whether the header is just the one that the format csv is written with.
  bool is_own() const;

  /// The cells of `row` in these columns, with a space between.
  std::string text_of(const csv::Record& row, const std::vector<std::size_t>& columns) const;

  /// Throws if a stray separator has shifted the cells of `row`.
  void check_width(const csv::Record& row, Place place) const;

  /// The next row that is neither empty nor decoration; it may have fewer cells than the header.
  std::optional<csv::Record> next();

 private:
  Grid() = default;

  static std::optional<Grid> of_sheet(const Source& source, const Keys& keys);
  static Grid of_columns(std::string_view header, Lines below);

  static std::optional<Grid> of_grouped_columns(const Source& source, const Keys& keys);

  void take_names(const csv::Record& header);
  std::optional<csv::Record> next_columns();

  std::vector<std::string> names_;
  std::size_t header_line_ = 0;
  std::optional<csv::Sheet> sheet_;
  /// For columns between blanks: the rows, and where each name starts in its line.
  Lines lines_;
  std::vector<std::size_t> starts_;
  /// The column that may be empty in the middle of a row.
  std::optional<std::size_t> parent_;
};

}  // namespace parlor::tree::parents
