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

  /// Whether the header holds nothing but answers, as if the real one were missing.
  bool has_answers_for_header() const;

  /// The count of rows above the header that are not empty.
  std::size_t title_size() const { return title_size_; }

  /// The next row below the header that is not empty.
  std::optional<csv::Record> next();

  bool is_at_end() const { return !ahead_; }

 private:
  csv::Reader reader_;
  std::size_t margin_;
  std::size_t title_size_ = 0;
  csv::Record header_;
  std::optional<csv::Record> ahead_;
};

/// Whether a sheet starts with two rows of one width below its header, and a yes/no column.
bool looks_like_table(const Source& source);

}  // namespace parlor::tree
