// From a CSV or TSV file to a table.
#pragma once

#include "parlor/tree/format.hpp"
#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

/// The table has at least one thing.
Table read_table(const Source& source, const Warn& warn = {});

}  // namespace parlor::tree
