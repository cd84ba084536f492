// One quick pass over a document, for the facts that decide its shape.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/events.hpp"

namespace parlor::tree::document {

struct Survey {
  /// Whether another document follows; all else is about the first.
  bool has_more = false;
  std::size_t values = 0;

  /// The objects of one key each that stand around the rest.
  std::size_t wrappers = 0;
  /// If the rest is an array of objects, their keys, in the order of first use.
  std::vector<std::string> record_keys;

  /// What the keys of an object at the top say.
  std::size_t top_keys = 0;
  bool has_question = false;
  bool has_guess = false;
  bool has_branch_key = false;
  /// Whether it has a text, and branches that are more than a chance `y` or `left`.
  bool has_branches = false;
};

/// The key that `keys` names for the children is no wrapper.
Survey survey(Events& events, const Keys& keys);

}  // namespace parlor::tree::document
