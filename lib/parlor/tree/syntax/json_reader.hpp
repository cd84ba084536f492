// Reads the shapes that people give trees in JSON.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree::json {

Tree read(const Source& source, const ReadOptions& options);

}  // namespace parlor::tree::json
