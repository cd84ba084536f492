#include "parlor/tree/tree.hpp"

#include <algorithm>

#include "parlor/io/limits.hpp"
#include "parlor/io/memory.hpp"

namespace parlor::tree {

void Tree::reserve(std::size_t nodes, std::size_t bytes) {
  try_reserve(nodes_, std::min(nodes, limits::tree_nodes));
  try_reserve(texts_, bytes);
}

NodeId Tree::add(std::string_view text, std::size_t line) {
  if (nodes_.size() == limits::tree_nodes) {
    throw over_limit({name_, line}, "the tree is over the limit of {} nodes", limits::tree_nodes);
  }
  if (texts_.size() + text.size() > std::numeric_limits<std::uint32_t>::max()) {
    throw over_limit({name_, line}, "the texts of the tree are over the limit of 4 GiB");
  }
  texts_ += text;
  nodes_.push_back({static_cast<std::uint32_t>(texts_.size()), static_cast<std::uint32_t>(line)});
  return static_cast<NodeId>(nodes_.size() - 1);
}

NodeId Tree::add_parts(const Parts& parts, std::size_t line) {
  const auto paste = [&](std::string_view open, std::string_view part, std::string_view close) {
    if (part.empty()) return std::uint32_t{0};
    texts_.append(open).append(part).append(close);
    return static_cast<std::uint32_t>(open.size() + part.size() + close.size());
  };
  Sizes sizes{paste("", parts.answer, ": ")};
  texts_ += parts.name;
  sizes.value = paste(" (", parts.value, ")");
  sizes.note = parts.has_comment() ? paste("", parts.note, "") : paste(" [", parts.note, "]");
  const NodeId id = add({}, line);
  const auto extend = [&](auto& column, const auto& cell) {
    if (column.empty()) try_reserve(column, nodes_.capacity());
    column.resize(id);
    column.push_back(cell);
  };
  if (sizes.answer + sizes.value + sizes.note > 0) extend(sizes_, sizes);
  if (parts.number) extend(numbers_, parts.number);
  return id;
}

Parts Tree::parts(NodeId id) const {
  Parts parts{text(id)};
  if (id < numbers_.size()) parts.number = numbers_[id];
  if (id >= sizes_.size()) return parts;
  const auto take_end = [&](std::size_t size) {
    const std::string_view end = parts.name.substr(parts.name.size() - size);
    parts.name.remove_suffix(size);
    return end;
  };
  const auto inside = [](std::string_view part) { return part.substr(2, part.size() - 3); };
  const auto [answer, value, note] = sizes_[id];
  parts.note = take_end(note);
  if (parts.note.starts_with(" [")) parts.note = inside(parts.note);
  if (value > 0) parts.value = inside(take_end(value));
  if (answer > 0) parts.answer = parts.name.substr(0, answer - 2);
  parts.name.remove_prefix(answer);
  return parts;
}

void Tree::append(NodeId parent, NodeId child) {
  Node& above = node_or_top(parent);
  (above.last_child == no_node ? above.first_child : nodes_[above.last_child].next_sibling) = child;
  above.last_child = child;
  nodes_[child].parent = parent;
}

void Tree::attach(NodeId question, Branch branch, NodeId child) {
  if (branch == Branch::no || is_leaf(question)) {
    append(question, child);
  } else {
    nodes_[child].parent = question;
    nodes_[child].next_sibling = std::exchange(nodes_[question].first_child, child);
  }
}

void Tree::reroot(NodeId id) {
  top_.first_child = top_.last_child = id;
  nodes_[id].parent = nodes_[id].next_sibling = no_node;
}

void Tree::sort_siblings(const std::function<bool(NodeId, NodeId)>& is_before) {
  // Equals are ordered by their places, since libstdc++ 12's stable_sort makes clang warn.
  using Child = std::pair<NodeId, std::size_t>;
  const auto precedes = [&](const Child& a, const Child& b) {
    return a.second < b.second ? !is_before(b.first, a.first) : is_before(a.first, b.first);
  };
  std::vector<Child> children;
  const auto sort_children = [&](NodeId parent) {
    Node& above = node_or_top(parent);
    children.clear();
    for (NodeId id = std::exchange(above.first_child, no_node); id != no_node;) {
      children.emplace_back(id, children.size());
      id = std::exchange(nodes_[id].next_sibling, no_node);
    }
    above.last_child = no_node;
    std::ranges::sort(children, precedes);
    for (const Child& child : children) append(parent, child.first);
  };
  sort_children(no_node);
  walk(*this, [&](NodeId id, std::size_t /*depth*/) { sort_children(id); });
}

std::size_t count_below(const Tree& tree, NodeId id) {
  std::size_t count = 0;
  for (std::vector<NodeId> stack{tree.first_child(id)}; !stack.empty();) {
    id = stack.back();
    stack.pop_back();
    for (; id != no_node; id = tree.next_sibling(id), ++count) {
      if (!tree.is_leaf(id)) stack.push_back(tree.first_child(id));
    }
  }
  return count;
}

void check_depth(std::size_t depth, Place place) {
  if (depth > limits::tree_depth) {
    throw over_limit(place, "the tree is deeper than the limit of {}", limits::tree_depth);
  }
}

}  // namespace parlor::tree
