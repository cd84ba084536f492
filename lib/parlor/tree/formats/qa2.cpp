// Two lines a node in preorder: Q: or A: alone, and the text below it.
#include "parlor/tree/shape.hpp"
#include "parlor/tree/syntax/tagged.hpp"

namespace parlor::tree::qa2_format {
namespace {

constexpr std::array<tagged::Tag, 2> letters{{{"Q", true}, {"A", false}}};
constexpr std::array<tagged::Tag, 2> words{{{"Internal node", true}, {"Leaf", false}}};

constexpr std::array<tagged::Dialect, 2> dialects{{
    {.tags = letters, .is_text_below = true},
    {.tags = words, .separator = '\n', .is_text_below = true},
}};

bool is_marked(const Source& source) { return tagged::find_dialect(source, dialects) != nullptr; }

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  require_questions(tree, "the qa2 format");
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    out.line(tree.is_leaf(id) ? "A:" : "Q:");
    tagged::write_line(tree.text(id), out);
  });
}

}  // namespace

extern const Format format{
    .name = "qa2",
    .is_marked = is_marked,
    .read = tagged::read<dialects>,
    .write = write,
    .teach = tagged::teach<dialects>,
    .is_bare = tagged::is_bare<dialects>,
};

}  // namespace parlor::tree::qa2_format
