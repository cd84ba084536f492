// What a player can say.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

enum class Answer { yes, no, probably, probably_not, unknown, back, quit };

/// How firmly an answer names a branch, least first.
enum class Certainty { none, probable, sure };

/// The branch that an answer takes first.
constexpr Branch branch_of(Answer answer) {
  return answer == Answer::no || answer == Answer::probably_not ? Branch::no : Branch::yes;
}

constexpr Certainty certainty_of(Answer answer) {
  if (answer == Answer::yes || answer == Answer::no) return Certainty::sure;
  if (answer == Answer::probably || answer == Answer::probably_not) return Certainty::probable;
  return Certainty::none;
}

/// One typed line, in any case.
std::optional<Answer> parse_answer(std::string_view line);

/// Answers between commas or spaces, where a word may be a run like "yn?y"; throws on any other.
std::vector<Answer> parse_answers(std::string_view list);

}  // namespace parlor::tree
