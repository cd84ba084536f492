// Parent tables, pairs, paths, Newick and s-expressions, and the views of what they give.
#include "fuzz.hpp"
#include "parlor/tree/read.hpp"

using namespace parlor;
using namespace parlor::fuzz;
using namespace parlor::tree;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto document = attempt([&] { return Document("f", bytes_of(data, size)); });
  if (!document) return 0;
  for (const std::string_view name : {"parents", "pairs", "paths", "newick", "sexp"}) {
    const auto tree = attempt([&] { return read_tree(*document, &format_named(name)); });
    if (!tree) continue;
    std::size_t count = 0;
    const ViewOptions options{.depth = size % 5, .siblings = size % 3, .joint = "/"};
    View(*tree, options).walk([&](const Row& row) {
      count += row.left_out > 0 ? row.left_out : 1 + row.joined + row.cut;
    });
    require(count == tree->size(), "every node that was read is shown or counted, once");
  }
  return 0;
}
