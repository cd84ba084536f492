// Finding one's way in a tree, and telling whether it is made of questions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parlor/tree/tree.hpp"

namespace parlor::tree {

/// The node at "yny" in a question tree or "a/b" in a plain one; throws if there is none.
NodeId find_node(const Tree& tree, std::string_view path);

/// The answers that lead to a node of a question tree, as in "yny"; or of another guide, as in
/// "red/no", with the name of each node that follows a step.
std::string path_to(const Tree& tree, NodeId id);

/// The parts of a node, with yes or no for its answer if it is a branch of a question tree.
Parts parts_with_answer(const Tree& tree, NodeId id);

struct Flaw {
  NodeId id;
  std::string what;
};

/// What keeps a tree that is not empty from having the shape of a question tree.
std::optional<Flaw> find_flaw(const Tree& tree);

/// Throws if the tree is empty.
void require_nodes(const Tree& tree);

/// Throws unless it is a question tree; `user` is who needs one.
void require_questions(const Tree& tree, std::string_view user);

/// The same for any guide.
void require_guide(const Tree& tree, std::string_view user);

}  // namespace parlor::tree
