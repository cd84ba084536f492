// One node a line, with tags that name the branch: Q:, YQ:, NQ:, YG:, NG:, and G: on its own.
#include "parlor/tree/shape.hpp"
#include "parlor/tree/syntax/tagged.hpp"
#include "parlor/tree/syntax/writing.hpp"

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

// qa starts with Q: too, so then the second tag decides.
bool is_marked(const Source& source) {
  if (tagged::find_dialect(source, dialects) == nullptr) return false;
  Lines lines = source.lines();
  const auto next_tag = [&]() -> const tagged::Tag* {
    const auto found = tagged::match(tagged::next_tag_line(lines).value_or(""), dialects.front());
    return found ? found->tag : nullptr;
  };
  if (next_tag() != &tags.front()) return true;
  const tagged::Tag* second = next_tag();
  return second != nullptr && second->branch;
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

extern const Format format{
    .name = "text",
    .is_marked = is_marked,
    .read = tagged::read<dialects>,
    .write = write,
    .teach = tagged::teach<dialects>,
    .is_bare = tagged::is_bare<dialects>,
};

}  // namespace parlor::tree::text_format
