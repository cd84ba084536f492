// One node a line, with tags that name the branch: Q:, YQ:, NQ:, YG:, NG:, and G: on its own.
#include "parlor/tree/shape.hpp"
#include "parlor/tree/tagged/tagged.hpp"
#include "parlor/tree/writers/indent.hpp"

namespace parlor::tree::text_format {
namespace {

constexpr std::array<tagged::Tag, 6> tags{{
    {"Q", true},
    {"G", false},
    {"YQ", true, Branch::yes},
    {"YG", false, Branch::yes},
    {"NQ", true, Branch::no},
    {"NG", false, Branch::no},
}};
constexpr std::array dialects{tagged::Dialect{tags}};
constexpr std::array only_questions{tagged::Dialect{std::span(tags).first(1)}};

/// Q alone would start the qa format too.
bool has_branch_tag(const Source& source) {
  Lines lines = source.lines();
  const auto next_tag = [&]() -> const tagged::Tag* {
    const auto found = tagged::match(tagged::next_tag_line(lines).value_or(""), dialects.front());
    return found ? found->tag : nullptr;
  };
  const tagged::Tag* second = next_tag() == &tags.front() ? next_tag() : nullptr;
  return second != nullptr && second->branch;
}

bool is_marked(const Source& source) {
  return tagged::is_marked(source, dialects) &&
         (has_branch_tag(source) || tagged::find_dialect(source, only_questions) == nullptr);
}

Claim probe(const Profile& profile) {
  return claim_by_marks(profile, is_marked, "it starts with tags like Q and YG",
                        has_branch_tag(profile.source) ? Strength::whole : Strength::opening);
}

void write(const Tree& tree, const WriteOptions& /*options*/, Output& out) {
  require_questions(tree, "the text format");
  walk(tree, [&](NodeId id, std::size_t depth) {
    indent(out, depth, 4);
    if (depth > 0) out.put(tree.branch_to(id) == Branch::yes ? 'Y' : 'N');
    out.write(tree.is_leaf(id) ? "G: " : "Q: ");
    tagged::write_line(tree.text(id), out);
  });
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "text",
    .read = tagged::read<dialects>,
    .write = write,
    .teach = tagged::teach<dialects>,
    .is_bare = tagged::is_bare<dialects>,
});

}  // namespace parlor::tree::text_format
