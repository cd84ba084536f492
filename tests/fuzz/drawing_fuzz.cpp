// Each input is read as a drawing and as headings: no reader may misplace or lose a node.
#include <algorithm>

#include "fuzz.hpp"
#include "parlor/tree/read.hpp"

using namespace parlor;
using namespace parlor::fuzz;
using namespace parlor::tree;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto document = attempt([&] { return Document("f", bytes_of(data, size)); });
  if (!document) return 0;
  const auto lines = static_cast<std::size_t>(std::ranges::count(document->text(), '\n')) + 1;
  for (const std::string_view name : {"outline", "markdown", "org"}) {
    const auto tree = attempt([&] { return read_tree(*document, &format_named(name)); });
    if (!tree || tree->kind() != Kind::plain) continue;
    std::size_t count = 0;
    walk(*tree, [&](NodeId id, std::size_t depth) {
      ++count;
      const std::size_t line = tree->place(id).line;
      require(line >= 1 && line <= lines, "a node has a line of the file");
      require(depth == 0 || tree->place(tree->parent(id)).line <= line ||
                  contains(document->text(), "┌"),
              "a parent stands above, unless the drawing grows upward");
    });
    require(count == tree->size(), "every node is in the tree");
  }
  return 0;
}
