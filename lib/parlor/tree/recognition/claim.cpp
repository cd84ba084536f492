#include "parlor/tree/recognition/claim.hpp"

#include <utility>

namespace parlor::tree {

Claim claim_by_marks(const Profile& profile, Format::Test is_marked, std::string reason,
                     Strength strength) {
  using enum Strength;
  // Headings may be no more than the title of a question tree.
  const auto trial_from = [&](const Source& body, Strength as_tree) {
    return Trial{body.first_line, as_tree, profile.has_headings ? whole : as_tree};
  };
  if (is_marked(profile.source)) {
    return {profile.is_surely_own ? none : strength, std::move(reason), 0,
            trial_from(profile.source, strength)};
  }
  for (const Source& body : profile.bodies) {
    if (!is_marked({body.name, head_of(body.text), body.first_line})) continue;
    return {none, "below a title, " + reason, 0, trial_from(body, titled)};
  }
  return {};
}

}  // namespace parlor::tree
