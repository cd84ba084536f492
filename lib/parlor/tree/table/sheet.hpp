// Finds the table in a sheet as it was saved: its separator, its margins and its header.
#pragma once

#include <cstddef>
#include <optional>

#include "parlor/tree/table/csv.hpp"

namespace parlor::tree {

class Sheet {
 public:
  /// Throws if there is no header.
  explicit Sheet(const Source& source);

  /// Its first cell stands above the names, as in every row.
  const csv::Record& header() const { return header_; }

  /// The next row below the header that is not empty.
  std::optional<csv::Record> next();

  bool is_at_end() const { return !ahead_; }

 private:
  csv::Reader reader_;
  std::size_t margin_;
  csv::Record header_;
  std::optional<csv::Record> ahead_;
};

/// Whether a sheet starts with two rows of one width below its header, and a yes/no column.
bool looks_like_table(const Source& source);

}  // namespace parlor::tree
