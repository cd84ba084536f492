#include "parlor/tree/loss.hpp"

#include <utility>
#include <vector>

namespace parlor::tree {
namespace {

std::vector<std::pair<std::size_t, std::string_view>> preorder(const Tree& tree) {
  std::vector<std::pair<std::size_t, std::string_view>> nodes;
  walk(tree, [&](NodeId id, std::size_t depth) { nodes.emplace_back(depth, tree.text(id)); });
  return nodes;
}

}  // namespace

bool are_equal(const Tree& a, const Tree& b) {
  return a.kind() == b.kind() && a.is_guide() == b.is_guide() && preorder(a) == preorder(b);
}

bool is_bare(const Document& document, const Recognized& found, const Tree& tree) {
  if (trim_left(document.text()).empty()) return true;
  return trim(found.source.text).size() == trim(document.text()).size() &&
         found.format->is_bare != nullptr && found.format->is_bare(found.source, tree);
}

bool reads_back(std::string bytes, const Format& format, const Tree& tree) {
  if (format.read == nullptr) return false;
  try {
    return are_equal(read_tree(Document(tree.name(), std::move(bytes)), &format), tree);
  } catch (const Error&) {
    return false;
  }
}

}  // namespace parlor::tree
