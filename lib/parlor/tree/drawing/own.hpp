// Tells our own drawings from all others. A name in one may look like any syntax, so it is taken
// as it stands.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "parlor/tree/format.hpp"

namespace parlor::tree::outline {

struct Guides {
  std::string_view fork, last_fork, stroke, gap;
};

inline constexpr std::array<Guides, 3> guides_of_style{{
    {"├── ", "└── ", "│   ", "    "},
    {"|-- ", "`-- ", "|   ", "    "},
    {"  ", "  ", "  ", "  "},
}};

struct OwnDrawing {
  /// Null if the text is not what the outline format writes for a tree that has children.
  const Guides* guides = nullptr;
  std::size_t roots = 0;

  bool has_forks() const { return guides != nullptr && guides->fork != guides->gap; }
};

/// Without forks there must be one root, and no child that looks like an item of a list.
OwnDrawing as_own_drawing(std::string_view text, bool is_cut = false);

/// Takes the guides off a line that is below a root, and returns its depth; or 0.
std::size_t take_guides(std::string_view& line, const Guides& guides);

}  // namespace parlor::tree::outline
