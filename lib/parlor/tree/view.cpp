#include "parlor/tree/view.hpp"

#include "parlor/io/limits.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"

namespace parlor::tree {

std::string Row::cut_note() const { return cut == 0 ? "" : " [+" + std::to_string(cut) + " more]"; }

View::View(const Tree& tree, const ViewOptions& options) : tree_(tree), depth_(options.depth) {
  if (!options.find) return;
  const std::string wanted = caseless(*options.find);
  matches_.resize(tree.size());
  on_the_way_.resize(tree.size());
  tree::walk(tree, [&](NodeId id, std::size_t /*depth*/) {
    if (!contains(caseless(tree.text(id)), wanted)) return;
    matches_[id] = true;
    for (; id != no_node && !on_the_way_[id]; id = tree.parent(id)) on_the_way_[id] = true;
  });
}

void check_shown_depth(const Tree& tree, const View& view) {
  view.walk([&](const Row& row) {
    if (row.depth <= limits::shown_depth) return;
    throw Error(tree.place(row.id),
                "the tree is deeper than the limit of {} for this output; take a part of it",
                limits::shown_depth);
  });
}

}  // namespace parlor::tree
