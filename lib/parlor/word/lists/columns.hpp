// Which columns of a sheet, or keys of a record, hold the word, its category and its clue.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "parlor/io/csv.hpp"
#include "parlor/word/lists/lists.hpp"

namespace parlor::word {

inline constexpr std::size_t no_column = SIZE_MAX;

struct Columns {
  std::size_t word = no_column;
  std::size_t category = no_column;
  std::size_t clue = no_column;

  bool has_others() const { return category != no_column || clue != no_column; }
  bool holds(std::size_t at) const { return at == word || at == category || at == clue; }
};

/// The known headers in a row that may as well be an entry.
Columns columns_named_in(const csv::Record& row);

/// The known headers in a row that is surely a header.
Columns columns_of_header(const csv::Record& header);

/// Where the columns that are in use begin and end.
struct Extent {
  std::size_t margin;
  std::size_t end;
};

/// How many of the chosen columns are found in `row` by their headers.
std::size_t count_chosen_in(const csv::Record& row, const ColumnChoice& choice, Extent extent);

/// The chosen columns, and those of `usual` that are still free. Throws if one is not there.
Columns chosen_columns(const csv::Record& first_row, const ColumnChoice& choice, Columns usual,
                       Extent extent, Place place);

/// The first few cells, quoted for a message.
std::string cells_in_words(const csv::Record& row);

}  // namespace parlor::word
