// From a CSV or TSV file to a table.
#pragma once

#include "parlor/tree/format.hpp"
#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

/// The table has at least one thing.
Table read_table(const Source& source, const Warn& warn = {});

/// The same, with the numbers read as ratings if there is a `scale`.
Table read_rated_table(const Source& source, const std::optional<Scale>& scale,
                       const Warn& warn = {});

}  // namespace parlor::tree
