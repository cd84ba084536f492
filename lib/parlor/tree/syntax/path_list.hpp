// Tells a list of paths with a few odd names from the formats that those names look like.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// Whether most lines hold a slash, and at most a few start as another format's syntax does.
bool is_mostly_paths(const Source& source);

}  // namespace parlor::tree
