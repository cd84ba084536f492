// What tells a sheet of things and their answers from other sheets.
#pragma once

#include "parlor/io/sheet.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// The sheet in `source`, with names in its first column. Throws if there is no header.
csv::Sheet question_sheet(const Source& source);

/// Whether the header holds nothing but answers, as if the real one were missing.
bool has_answers_for_header(const csv::Sheet& sheet);

/// Whether a sheet starts with two rows of one width below its header, and a yes/no column.
bool looks_like_table(const Source& source);

}  // namespace parlor::tree
