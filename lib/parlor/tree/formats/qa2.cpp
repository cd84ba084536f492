// Two lines a node in preorder: Q: or A: alone, and the text below it.
#include "parlor/tree/syntax/tagged.hpp"

namespace parlor::tree {
namespace {

constexpr std::array<tagged::Tag, 2> letters{{{"Q", true}, {"A", false}}};
constexpr std::array<tagged::Tag, 2> words{{{"Internal node", true}, {"Leaf", false}}};

constexpr std::array<tagged::Dialect, 2> dialects{{
    {.tags = letters, .is_text_below = true},
    {.tags = words, .separator = '\n', .is_text_below = true},
}};

bool is_marked(const Source& source) { return tagged::find_dialect(source, dialects) != nullptr; }

Tree read(const Source& source, const ReadOptions& options) {
  return tagged::read(source, dialects, options);
}

}  // namespace

extern const Format qa2_format{.name = "qa2", .is_marked = is_marked, .read = read};

}  // namespace parlor::tree
