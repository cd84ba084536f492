// For the formats that have no place of their own for an answer.
#pragma once

#include <string>

#include "parlor/tree/shape.hpp"

namespace parlor::tree {

/// A node's name behind the answer that leads to it, without its value and note.
inline std::string name_with_answer(const Tree& tree, NodeId id) {
  const Parts parts = parts_with_answer(tree, id);
  return std::string(parts.answer).append(parts.answer.empty() ? "" : ": ").append(parts.name);
}

}  // namespace parlor::tree
