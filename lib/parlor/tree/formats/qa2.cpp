// Two lines a node in preorder: Q: or A: alone, and the text below it.
#include "parlor/tree/shape.hpp"
#include "parlor/tree/tagged/tagged.hpp"

namespace parlor::tree::qa2_format {
namespace {

constexpr std::array<tagged::Tag, 2> letters{{{"Q", true}, {"A", false}}};
constexpr std::array<tagged::Tag, 2> words{{{"Internal node", true}, {"Leaf", false}}};

constexpr std::array<tagged::Dialect, 2> dialects{{
    {.tags = letters, .is_text_below = true},
    {.tags = words, .separator = '\n', .is_text_below = true},
}};

Claim probe(const Profile& profile) {
  Claim claim = claim_by_marks(profile, tagged::is_marked<dialects>,
                               "it starts with a tag that is alone on its line");
  // Above a line that is set in, "a:" is more likely the root of an outline.
  Lines lines = profile.head.lines();
  const std::string_view tag = lines.next_filled().value_or("");
  const std::string_view text = lines.next_filled().value_or("");
  const bool is_set_in = text.find_first_not_of(" \t") > tag.find_first_not_of(" \t");
  if (claim.trial && claim.trial->start == profile.source.first_line && !text.empty() &&
      (is_set_in || profile.is_surely_own)) {
    claim.strength = Strength::none;
    claim.trial = {profile.source.first_line, Strength::none, Strength::whole};
  }
  return claim;
}

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  require_questions(tree, "the qa2 format");
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    out.line(tree.is_leaf(id) ? "A:" : "Q:");
    tagged::write_line(tree.text(id), out);
  });
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "qa2",
    .read = tagged::read<dialects>,
    .write = write,
    .teach = tagged::teach<dialects>,
    .is_bare = tagged::is_bare<dialects>,
});

}  // namespace parlor::tree::qa2_format
