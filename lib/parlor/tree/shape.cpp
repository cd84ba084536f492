#include "parlor/tree/shape.hpp"

#include <algorithm>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/hints.hpp"

namespace parlor::tree {
namespace {

NodeId follow_answers(const Tree& tree, std::string_view path) {
  NodeId id = tree.root();
  for (const char answer : ascii_lower(path)) {
    if (answer != 'y' && answer != 'n') {
      throw Error("{} is no path in a question tree; write it like yny", quote(path));
    }
    if (tree.is_leaf(id)) {
      throw Error(tree.place(id), "{} leads past the guess {}", quote(path), quote(tree.text(id)));
    }
    id = tree.child(id, answer == 'y' ? Branch::yes : Branch::no);
  }
  return id;
}

/// Takes a node's name off `path`; the name may hold slashes itself.
bool consume_name(std::string_view& path, std::string_view name) {
  const bool fits =
      path.starts_with(name) && (path.size() == name.size() || path[name.size()] == '/');
  return fits && consume(path, name);
}

/// The size of the steps at the start of `path` that are also the start of `text`, up to one of
/// `ends`; or 0.
std::size_t shared_start(std::string_view path, std::string_view text, std::string_view ends) {
  if (text.ends_with('/') && path.starts_with(text)) path = text.substr(0, text.size() - 1);
  const auto [in_path, in_text] = std::ranges::mismatch(path, text);
  if (in_text == text.end() || !contains(ends, *in_text)) return 0;
  const bool is_whole = in_path == path.end() || *in_path == '/';
  return is_whole ? static_cast<std::size_t>(in_path - path.begin()) : 0;
}

/// Takes the start of a name off `path`, as "express" of "express@4", and gives that sibling.
NodeId consume_start(const Tree& tree, NodeId first, std::string_view& path,
                     std::string_view ends) {
  NodeId found = no_node;
  std::size_t size = 0;
  for (NodeId id = first; id != no_node; id = tree.next_sibling(id)) {
    const std::size_t shared = shared_start(path, tree.name_of(id), ends);
    if (shared == 0) continue;
    size = shared;
    if (found != no_node) {
      throw Error(tree.place(id), "{} could be {} or {}; give more of the text",
                  quote(path.substr(0, size)), quote(tree.text(found)), quote(tree.text(id)));
    }
    found = id;
  }
  path.remove_prefix(size);
  return found;
}

/// Takes a step off `path`, and gives the sibling that it names best.
NodeId consume_step(const Tree& tree, NodeId first, std::string_view& path) {
  for (NodeId id = first; id != no_node; id = tree.next_sibling(id)) {
    if (consume_name(path, tree.text(id)) || consume_name(path, tree.name_of(id))) return id;
    if (const auto answer = tree.parts(id).answer; !answer.empty() && consume_name(path, answer))
      return id;
  }
  const NodeId by_words = consume_start(tree, first, path, " ");
  return by_words != no_node ? by_words : consume_start(tree, first, path, "/:@");
}

NodeId follow_names(const Tree& tree, const std::string_view path) {
  NodeId id = tree.next_sibling(tree.root()) == no_node ? tree.root() : no_node;
  for (std::string_view rest = path; !rest.empty();) {
    const NodeId first = id == no_node ? tree.root() : tree.first_child(id);
    if (const NodeId child = consume_step(tree, first, rest); child != no_node) {
      id = child;
    } else if (!consume(rest, "/") && !consume_name(rest, ".")) {
      throw Error(Place{tree.name()}, "there is nothing at {}", quote(path));
    }
  }
  if (id == no_node) throw Error(Place{tree.name()}, "{} names none of the roots", quote(path));
  return id;
}

std::size_t count_children(const Tree& tree, NodeId id) {
  std::size_t count = 0;
  for (id = tree.first_child(id); id != no_node; id = tree.next_sibling(id)) ++count;
  return count;
}

}  // namespace

NodeId find_node(const Tree& tree, std::string_view path) {
  require_nodes(tree);
  return tree.kind() == Kind::questions ? follow_answers(tree, path) : follow_names(tree, path);
}

std::string path_to(const Tree& tree, NodeId id) {
  if (tree.kind() == Kind::plain) {
    std::vector<std::string_view> steps;
    for (; tree.parent(id) != no_node; id = tree.parent(id)) {
      const Parts parts = tree.parts(id);
      steps.push_back(parts.answer.empty() ? parts.name : parts.answer);
    }
    std::ranges::reverse(steps);
    return steps.empty() ? "." : join(steps, "/");
  }
  std::string path;
  for (; id != tree.root(); id = tree.parent(id)) path += name_of(tree.branch_to(id)).front();
  std::ranges::reverse(path);
  return path;
}

Parts parts_with_answer(const Tree& tree, NodeId id) {
  Parts parts = tree.parts(id);
  if (tree.kind() == Kind::questions && id != tree.root())
    parts.answer = name_of(tree.branch_to(id));
  return parts;
}

std::optional<Flaw> find_flaw(const Tree& tree) {
  const NodeId root = tree.root();
  if (tree.next_sibling(root) != no_node) return Flaw{tree.next_sibling(root), "is a second root"};
  std::optional<Flaw> flaw;
  walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    const std::size_t count = count_children(tree, id);
    if (flaw || count == 0 || count == 2) return;
    flaw = {id,
            count == 1 ? "has one child, not two" : fmt::format("has {} children, not two", count)};
  });
  if (!flaw && !tree.text(root).ends_with('?')) flaw = {root, "does not end in ?"};
  if (!flaw && tree.is_leaf(root)) flaw = {root, "has no children"};
  return flaw;
}

void require_nodes(const Tree& tree) {
  if (tree.empty()) throw Error(Place{tree.name()}, "the input is empty");
}

void require_questions(const Tree& tree, std::string_view user) {
  require_nodes(tree);
  if (tree.kind() == Kind::questions) return;
  if (tree.is_guide())
    throw Error(Place{tree.name()},
                "{} needs a tree of yes and no, and this guide has named answers, steps or links",
                user);
  const Flaw flaw = find_flaw(tree).value_or(Flaw{tree.root(), "has no yes and no branches"});
  throw Error(tree.place(flaw.id), "{} needs a question tree, not a plain one: {} {}", user,
              quote(tree.text(flaw.id)), flaw.what);
}

void require_guide(const Tree& tree, std::string_view user) {
  require_nodes(tree);
  if (tree.is_guide()) return;
  const auto flaw = find_flaw(tree);
  if (flaw && count_children(tree, flaw->id) > 2 && tree.next_sibling(tree.root()) == no_node) {
    throw Error(tree.place(flaw->id),
                "{} needs a label of its own on each answer, as in 'red: stop': {} {}", user,
                quote(tree.text(flaw->id)), flaw->what);
  }
  if (flaw && flaw->id != tree.root() && count_children(tree, flaw->id) == 1) {
    throw Error(tree.place(flaw->id), "{} needs a question tree, not a plain one: {} {}", user,
                quote(tree.text(flaw->id)), flaw->what)
        .with(hint::read_as_guide);
  }
  require_questions(tree, user);
}

}  // namespace parlor::tree
