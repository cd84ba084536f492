#include "parlor/tree/guide/guide.hpp"

#include <vector>

#include "parlor/tree/guide/words.hpp"

namespace parlor::tree {
namespace {

/// The same nodes under the same ids, with each yes before its no.
Tree as_questions(const Tree& tree) {
  Tree questions(tree.name());
  for (NodeId id = 0; id < tree.size(); ++id) {
    std::string_view text = tree.text(id);
    if (const auto answer = tree.parts(id).answer; !answer.empty())
      text.remove_prefix(answer.size() + 2);
    questions.add(text, tree.place(id).line);
    if (tree.target(id) != id) questions.link(id, tree.target(id));
  }
  questions.append(no_node, tree.root());
  walk(tree, [&](NodeId id, std::size_t depth) {
    if (depth > 0) questions.attach(tree.parent(id), *branch_named(tree.parts(id).answer), id);
  });
  return questions;
}

}  // namespace

Tree settled(Tree tree) {
  if (tree.empty() || tree.next_sibling(tree.root()) != no_node) return tree;
  bool has_answers = true;
  bool is_yes_no = true;
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    if (tree.is_leaf(id)) {
      is_yes_no = is_yes_no && tree.is_leaf(tree.target(id));
      return;
    }
    const NodeId first = tree.first_child(id);
    const NodeId second = tree.next_sibling(first);
    for (NodeId child = first; second != no_node && child != no_node;
         child = tree.next_sibling(child)) {
      has_answers = has_answers && !tree.parts(child).answer.empty();
    }
    const auto branch = is_yes_no ? branch_named(tree.parts(first).answer) : std::nullopt;
    is_yes_no = branch && second != no_node && tree.next_sibling(second) == no_node &&
                branch_named(tree.parts(second).answer) == other(*branch);
  });
  if (is_yes_no) return as_questions(tree);
  tree.set_guide(has_answers);
  return tree;
}

}  // namespace parlor::tree
