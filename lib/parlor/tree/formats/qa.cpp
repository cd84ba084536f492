// One node a line in preorder, tagged as a question or an answer: Q:text and A:text.
#include "parlor/tree/shape.hpp"
#include "parlor/tree/tagged/tagged.hpp"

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

Claim probe(const Profile& profile) {
  return claim_by_marks(profile, tagged::is_marked<dialects>, "it starts with the tag Q or A");
}

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  require_questions(tree, "the qa format");
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    out.write(tree.is_leaf(id) ? "A:" : "Q:");
    tagged::write_line(tree.text(id), out);
  });
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "qa",
    .read = tagged::read<dialects>,
    .write = write,
    .teach = tagged::teach<dialects>,
    .is_bare = tagged::is_bare<dialects>,
});

}  // namespace parlor::tree::qa_format
