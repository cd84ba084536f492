#include "parlor/tree/copier.hpp"
#include "parlor/tree/steps/steps.hpp"

namespace parlor::tree {

Tree cut(Tree tree, const ViewOptions& view) {
  if (!view.depth && !view.find && !view.siblings && !view.joint) return tree;
  const View shown(tree, view);
  std::size_t rows = 0;
  shown.walk([&](const Row& row) { rows += row.left_out == 0 ? 1U : 0U; });
  std::size_t nodes = 0;
  walk(tree, [&](NodeId, std::size_t) { ++nodes; });
  if (rows == nodes) return tree;

  Copier copier(tree);
  std::string chain;
  shown.walk([&](const Row& row) {
    if (row.left_out > 0) return;
    Parts parts = copier.parts(row.id);
    if (row.joined > 0) parts.name = chain = shown.chain_above(row).append(parts.name);
    copier.add(parts, row.depth, tree.place(row.id).line);
  });
  return std::move(copier).finish();
}

}  // namespace parlor::tree
