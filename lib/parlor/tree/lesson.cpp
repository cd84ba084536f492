#include "parlor/tree/lesson.hpp"

#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/tree/shape.hpp"

namespace parlor::tree {
namespace {

/// Equal for "A Bus" and "a bus?".
std::string name_key(std::string_view text) {
  return caseless(trim(text.substr(0, text.find_last_not_of('?') + 1)));
}

/// Equal for "a bus" and "bus" too.
std::string thing_key(std::string_view text) {
  const std::string key = name_key(text);
  std::string_view rest = key;
  for (const std::string_view lead : {"is it ", "a ", "an ", "the "}) consume(rest, lead);
  return std::string(rest);
}

/// The highest leaf at or under `top` whose text passes `test`, or `no_node`.
template <class Test>
NodeId find_leaf(const Tree& tree, NodeId top, Test test) {
  std::vector<NodeId> due{top};
  for (std::size_t next = 0; next < due.size(); ++next) {
    const NodeId id = due[next];
    if (!tree.is_leaf(id)) {
      due.insert(due.end(), {tree.child(id, Branch::yes), tree.child(id, Branch::no)});
    } else if (test(tree.text(id))) {
      return id;
    }
  }
  return no_node;
}

void check_text(std::string_view what, std::string_view text) {
  if (trim(text).empty()) throw Error("the {} cannot be empty", what);
  if (!is_printable(text)) throw Error("the {} {} has a control character", what, quote(text));
}

}  // namespace

Lesson lesson_at(const Tree& tree, NodeId guess) {
  return {path_to(tree, guess), std::string(tree.text(guess))};
}

void check_texts(const Lesson& lesson) {
  check_text("thing", lesson.thing);
  if (name_key(lesson.thing) == name_key(lesson.guess)) {
    throw Error("{} is the wrong guess itself", quote(lesson.thing));
  }
  check_text("question", lesson.question);
}

NodeId find_guess(const Tree& tree, const Lesson& lesson) {
  require_questions(tree, "a lesson");
  NodeId id = tree.root();
  for (const char answer : lesson.path) {
    if (!tree.is_leaf(id)) id = tree.child(id, answer == 'y' ? Branch::yes : Branch::no);
  }
  id = find_leaf(tree, id, [&](std::string_view text) { return text == lesson.guess; });
  if (id == no_node) {
    throw Error(Place{tree.name()}, "the guess {} is no longer there", quote(lesson.guess));
  }
  return id;
}

Tree with_lesson(const Tree& tree, const Lesson& lesson) {
  const NodeId guess = find_guess(tree, lesson);
  Tree taught(tree.name());
  std::vector<NodeId> above{no_node};  // The parent for each depth.
  walk(tree, [&](NodeId id, std::size_t depth) {
    const NodeId copy = taught.add(id == guess ? lesson.question : tree.text(id));
    above.resize(depth + 1);
    taught.append(above.back(), copy);
    above.push_back(copy);
    if (id != guess) return;
    check_depth(depth + 1, tree.place(guess));
    taught.attach(copy, lesson.reply, taught.add(lesson.thing));
    taught.attach(copy, other(lesson.reply), taught.add(lesson.guess));
  });
  return taught;
}

std::optional<NodeId> find_wrong_turn(const Tree& tree, const Lesson& lesson) {
  const std::string wanted = thing_key(lesson.thing);
  const auto is_thing = [&](std::string_view text) { return thing_key(text) == wanted; };
  for (NodeId id = find_guess(tree, lesson); id != tree.root(); id = tree.parent(id)) {
    const NodeId aside = tree.child(tree.parent(id), other(tree.branch_to(id)));
    if (find_leaf(tree, aside, is_thing) != no_node) return id;
  }
  return std::nullopt;
}

}  // namespace parlor::tree
