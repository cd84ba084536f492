// The profile of a document: what one quick pass finds, for the schemas to judge it by.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "parlor/tree/data/events.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::data {

/// How far a value is a node of a plain tree, or a list of them.
struct Nodes {
  /// Whether each object in it has a text, and is at the top or in a list of children.
  bool are_all = true;
  bool have_children = false;
  /// Whether it holds what only a key for children excuses: other lists, numbers, wrappers.
  bool are_irregular = false;
  /// Whether one has its text under another key than `name`.
  bool lack_names = false;
};

struct Survey {
  /// Whether it opens as a question with branches. The pass then ends, and nothing else is known.
  bool has_branches = false;
  /// Whether it is a question and its answers, or a step and what follows, and at most an id more.
  bool is_guide = false;
  /// Whether another document follows; all else is about the first.
  bool has_more = false;
  std::size_t values = 0;

  /// If it is a text and nothing else, the key that holds that; `guess` for a bare string.
  std::optional<Key> lone_text = {};

  /// The objects of one key each that stand around the rest.
  std::size_t wrappers = 0;
  bool is_list = false;
  /// If the rest is a list of objects, their keys, in the order of first use.
  std::vector<std::string> record_keys = {};
  Nodes nodes = {};
};

/// The key that `keys` names for the children is no wrapper. Throws if the syntax is wrong.
Survey survey(Events& events, const Keys& keys);

}  // namespace parlor::tree::data
