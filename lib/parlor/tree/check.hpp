// Finds what makes a question tree a poor game, or a guide a poor one to follow.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

enum class Fault { repeated, duplicate, deep, twice, unreachable, endless };
inline constexpr std::array<std::string_view, 6> fault_names{"repeated", "duplicate",   "deep",
                                                             "twice",    "unreachable", "endless"};

struct Finding {
  Fault fault;
  NodeId id;
  std::string detail;
};

/// Throws unless it is a guide or a question tree whose paths are short enough to print.
void require_checkable(const Tree& tree);

/// Reports in preorder; `limit` is the count of questions in a game, or 0 for any.
void check(const Tree& tree, std::size_t limit, const std::function<void(const Finding&)>& report);

}  // namespace parlor::tree
