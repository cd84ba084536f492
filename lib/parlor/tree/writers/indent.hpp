// Indentation that is only for the eye.
#pragma once

#include <algorithm>

#include "parlor/io/output.hpp"

namespace parlor::tree {

/// It stops growing at 64 levels, so that the output stays linear in the input.
inline void indent(Output& out, std::size_t level, std::size_t width) {
  const std::size_t size = std::min<std::size_t>(level, 64) * width;
  out.commit(std::fill_n(out.reserve(size), size, ' '));
}

}  // namespace parlor::tree
