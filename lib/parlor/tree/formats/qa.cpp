// One node a line in preorder, tagged as a question or an answer: Q:text and A:text.
#include "parlor/tree/shape.hpp"
#include "parlor/tree/syntax/tagged.hpp"

namespace parlor::tree::qa_format {
namespace {

constexpr std::array<tagged::Tag, 2> letters{{{"Q", true}, {"A", false}}};
constexpr std::array<tagged::Tag, 2> hashed{{{"#Q", true}, {"#A", false}}};

constexpr std::array<tagged::Dialect, 4> dialects{{
    {.tags = letters},
    {.tags = letters, .separator = '\t'},
    {.tags = hashed, .has_untagged_guesses = true},
    {.tags = hashed, .separator = ' '},
}};

bool is_marked(const Source& source) { return tagged::find_dialect(source, dialects) != nullptr; }

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  require_questions(tree, "the qa format");
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    out.write(tree.is_leaf(id) ? "A:" : "Q:");
    tagged::write_line(tree.text(id), out);
  });
}

}  // namespace

extern const Format format{
    .name = "qa",
    .is_marked = is_marked,
    .read = tagged::read<dialects>,
    .write = write,
    .teach = tagged::teach<dialects>,
    .is_bare = tagged::is_bare<dialects>,
};

}  // namespace parlor::tree::qa_format
