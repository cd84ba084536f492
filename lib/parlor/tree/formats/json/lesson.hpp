// Changes a JSON file that holds a question tree.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree::json {

Edit teach(const Source& source, const ReadOptions& options, const Tree& tree,
           const Lesson& lesson);

}  // namespace parlor::tree::json
