// Any sheet as a tree, with a level for each of the columns that the user chose.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree::parents {

Tree read_grouped(const Source& source, const ReadOptions& options);

}  // namespace parlor::tree::parents
