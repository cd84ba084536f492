// Finds the table in a sheet as it was saved: its separator, its margins and its header.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "parlor/io/csv.hpp"

namespace parlor::csv {

struct Dialect {
  /// Of equally good ones the first is taken, since a comma is the likeliest to be mere text.
  std::string_view separators = "\t;,";
  /// What a message calls the columns.
  std::string_view columns = "columns";
  /// Whether every row starts with a name, so that one without it can only go on with the header.
  bool has_row_names = false;
  /// Tells a row that has only lost its name from one that goes on with the header.
  bool (*holds_data)(const Record&) = nullptr;
  WideRows wide_rows = WideRows::refused;
};

class Sheet {
 public:
  /// `start` is where `text` stands. Throws if there is no header.
  Sheet(std::string_view text, Place start, const Dialect& dialect = {});

  /// It is without the margin, as every row is.
  const Record& header() const { return header_; }

  /// The count of rows above the header that are not empty.
  std::size_t title_size() const { return title_size_; }

  char separator() const { return reader_.separator(); }

  /// The count of empty columns to the left of the table.
  std::size_t margin() const { return margin_; }

  /// The next row below the header that is not empty.
  std::optional<Record> next();

  bool is_at_end() const { return !ahead_; }

 private:
  Reader reader_;
  std::size_t margin_;
  std::size_t title_size_ = 0;
  Record header_;
  std::optional<Record> ahead_;
};

}  // namespace parlor::csv
