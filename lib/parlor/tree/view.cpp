#include "parlor/tree/view.hpp"

#include <algorithm>

#include "parlor/io/limits.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"

namespace parlor::tree {
namespace {

/// Most readers add every node before its parent, or every one after it. One pass in the order of
/// memory then bounds the depth, and is several times as fast as a walk.
bool is_plainly_shallow(const Tree& tree) {
  std::vector<std::uint16_t> levels(tree.size());  // Below each node, or else above it.
  const bool are_parents_last = !tree.empty() && tree.parent(0) != no_node;
  for (NodeId id = 0; id < tree.size(); ++id) {
    const NodeId parent = tree.parent(id);
    if (parent == no_node) continue;
    if ((parent > id) != are_parents_last) return false;
    const auto [lower, upper] = std::minmax(id, parent);
    if (levels[lower] == limits::shown_depth) return false;
    levels[upper] = std::max(levels[upper], static_cast<std::uint16_t>(levels[lower] + 1));
  }
  return true;
}

}  // namespace

std::string Row::cut_note() const { return cut == 0 ? "" : " [+" + std::to_string(cut) + " more]"; }

View::View(const Tree& tree, const ViewOptions& options) : tree_(tree), options_(options) {
  if (!options.find) return;
  const std::string wanted = caseless(*options.find);
  matches_.resize(tree.size());
  on_the_way_.resize(tree.size());
  std::vector<bool> is_under(options.shows_under ? tree.size() : 0);
  tree::walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    const NodeId parent = tree.parent(id);
    if (options.shows_under && parent != no_node && (matches_[parent] || is_under[parent])) {
      is_under[id] = true;
      on_the_way_[id] = true;
    }
    if (!contains(caseless(tree.name_of(id)), wanted)) return;
    matches_[id] = true;
    for (; id != no_node && !on_the_way_[id]; id = tree.parent(id)) on_the_way_[id] = true;
  });
}

std::size_t View::count_from(NodeId id) const {
  std::size_t count = 0;
  for (std::vector<NodeId> stack{id}; !stack.empty();) {
    id = stack.back();
    stack.pop_back();
    for (; id != no_node; id = first_shown(tree_.next_sibling(id)), ++count) {
      if (!tree_.is_leaf(id)) stack.push_back(first_shown(tree_.first_child(id)));
    }
  }
  return count;
}

void View::join_chain(Row& row) const {
  while (!tree_.is_leaf(row.id)) {
    const NodeId child = tree_.first_child(row.id);
    if (tree_.next_sibling(child) != no_node || first_shown(child) == no_node) return;
    row.id = child;
    row.is_match = row.is_match || is_match(child);
    ++row.joined;
  }
}

std::string View::chain_above(const Row& row) const {
  NodeId id = row.id;
  for (std::size_t step = 0; step < row.joined; ++step) id = tree_.parent(id);
  const std::string joint = options_.joint.value_or("");
  std::string text;
  for (; id != row.id; id = tree_.first_child(id)) {
    // A sum that only repeats the one below it is said once.
    const bool repeats =
        options_.spelling != nullptr && tree_.number(id) == tree_.number(tree_.first_child(id));
    text += repeats ? tree_.name_of(id) : tree_.text(id);
    // A folder may be written "src/", and the top one is "/".
    if (joint != "/" || !text.ends_with('/')) text += joint;
  }
  return text;
}

std::optional<Decimal> View::sum_from(NodeId id) const {
  std::optional<Decimal> sum;
  for (; id != no_node && options_.spelling != nullptr; id = first_shown(tree_.next_sibling(id))) {
    const auto number = tree_.number(id);
    if (!number) continue;
    sum = sum.value_or(Decimal()).plus(*number);
    if (!sum) break;
  }
  return sum;
}

std::string View::composed_text(const Row& row) const {
  if (row.left_out == 0) return chain_above(row).append(tree_.text(row.id));
  const auto sum = sum_from(row.id);
  return fmt::format("[+{} more]{}", row.left_out, sum ? " (" + spelled(*sum) + ")" : "");
}

void check_shown_depth(const Tree& tree, const View& view) {
  if (is_plainly_shallow(tree)) return;
  view.walk([&](const Row& row) {
    if (row.depth <= limits::shown_depth) return;
    throw over_limit(tree.place(row.id),
                     "the tree is deeper than the limit of {} for this output; take a part of it",
                     limits::shown_depth);
  });
}

}  // namespace parlor::tree
