// The ways in which people write yes and no before a text.
#pragma once

#include <optional>
#include <string_view>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// The branch that a word like "Yes", "false" or "nein" names.
std::optional<Branch> branch_named(std::string_view word);

struct Sign {
  Branch branch;
  std::string_view word;
  /// What follows the word and its punctuation; empty if nothing does.
  std::string_view rest;
  /// Without punctuation the word may belong to the text, as in "no one".
  bool is_set_off;
};

/// The word that a text like "No, switch it on", "If yes: call" or "**No:** wait" starts with.
std::optional<Sign> sign_of(std::string_view text);

}  // namespace parlor::tree
