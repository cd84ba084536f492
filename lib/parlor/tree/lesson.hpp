// What a stumped game is taught, and what that does to a tree.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// A question takes the place of a wrong guess, with that guess and a new thing under it.
struct Lesson {
  /// The answers that led to the wrong guess, as in "yny".
  std::string path;
  std::string guess;
  std::string thing = {};
  std::string question = {};
  /// The thing's answer to the question.
  Branch reply = Branch::yes;
};

/// A lesson about `guess` whose other parts are still to be given.
Lesson lesson_at(const Tree& tree, NodeId guess);

/// Compares without case, a leading "is it", "a", "an" or "the", and a final question mark.
bool is_same_thing(std::string_view a, std::string_view b);

/// Throws if a text is empty or has a control character, or if the thing is the guess itself.
void check_texts(const Lesson& lesson);

/// Where the guess of `lesson` stands now, which other lessons may have moved down; or throws.
NodeId find_guess(const Tree& tree, const Lesson& lesson);

/// A copy of `tree` that has learned `lesson`.
Tree with_lesson(const Tree& tree, const Lesson& lesson);

/// If the tree holds the lesson's thing already: the branch that led away from it.
std::optional<NodeId> find_wrong_turn(const Tree& tree, const Lesson& lesson);

/// If the lesson's question is asked on the way to its guess already: where.
std::optional<NodeId> find_repeated_question(const Tree& tree, const Lesson& lesson);

}  // namespace parlor::tree
