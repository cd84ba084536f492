// Chooses among the formats' claims: the strongest wins, and doubt is said.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree {

struct Candidate {
  const Format* format;
  Claim claim;
};

struct Verdict {
  /// The formats that claim the text, the winner first.
  std::vector<Candidate> candidates;
  /// The text that the winner is to read.
  Source body;
  /// Its tree, if a trial has read it already.
  std::optional<Tree> tree = {};
  /// Whether a warning has said that the winner may be wrong.
  bool is_doubtful = false;

  const Format& winner() const { return *candidates.front().format; }
};

/// The order of `formats` makes no difference. A sole one wins whatever it claims, and is only
/// asked where its tree starts.
Verdict arbitrate(const Source& source, std::span<const Format* const> formats,
                  const ReadOptions& options);

}  // namespace parlor::tree
