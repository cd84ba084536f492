// The headlines of an Org file. Org takes stars at the start of a line for one even inside a block.
#include "parlor/tree/headings/sections.hpp"
#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::org_format {
namespace {

Claim probe(const Profile& profile) {
  const bool is_named = has_ending(profile.source, {".org"});
  if (!is_named && (!profile.has_headings || trim_left(profile.head.text).starts_with("/*")))
    return {};
  std::size_t count = 0;
  bool has_levels = false;
  for (Lines lines = (is_named ? profile.source : profile.head).lines();
       const auto line = lines.next();) {
    const std::size_t level = heading_level(*line, '*');
    if (level > 0 && is_named) return {Strength::ending, "it is named as Org, and has a headline"};
    count += level > 0 ? 1U : 0U;
    has_levels = has_levels || (level > 1 && !trim(*line).ends_with("**"));
  }
  // Single stars alone are the bullets of a list.
  if (!has_levels || count < 2) return {};
  return {Strength::headings, "it has headlines of one star and of more"};
}

Tree read(const Source& source, const ReadOptions& /*options*/) {
  Tree tree(std::string(source.name), Kind::plain);
  Sections sections;
  for (Lines lines = source.lines(); const auto line = lines.next();) {
    const std::size_t level = heading_level(*line, '*');
    if (level > 0) sections.open(tree, level, trim(line->substr(level)), lines.number());
  }
  if (tree.empty()) throw Error(Place{source.name}, "no line is a heading like '* text'");
  return tree;
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "org",
    .read = read,
});

}  // namespace parlor::tree::org_format
