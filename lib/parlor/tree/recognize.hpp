// Tells which format a text is in, and where below a title its tree starts.
#pragma once

#include <optional>

#include "parlor/tree/read.hpp"

namespace parlor::tree {

struct Recognition {
  Recognized found;
  /// The tree, if it had to be read to be sure of the format.
  std::optional<Tree> tree = {};
};

/// Only the format `from` is considered, if there is one.
Recognition recognize_text(const Source& source, const Format* from, const ReadOptions& options);

}  // namespace parlor::tree
