// A nested list, with the text of a node in each item.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree::markdown {

void write(const Tree& tree, const WriteOptions& options, Output& out);

}  // namespace parlor::tree::markdown
