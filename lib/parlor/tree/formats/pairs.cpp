// One edge a line, as tsort(1) reads them and `go mod graph` writes them.
#include "parlor/text/strings.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/links/graph.hpp"

namespace parlor::tree::pairs_format {
namespace {

Tree read(const Source& source, const ReadOptions& options) {
  Graph graph(source.name);
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    const std::string_view pair = trim(*line);
    const auto names = split_words(pair, contains(pair, '\t') ? "\t" : " ");
    if (names.size() > 2) {
      throw Error({source.name, lines.number()},
                  "this line has {} names, not a parent and a child; put one tab between names "
                  "that hold spaces",
                  names.size());
    }
    const NodeId parent = graph.vertex(trim(names.front()), lines.number());
    const NodeId child = graph.vertex(trim(names.back()), lines.number());
    // tsort takes "a a" for a node without an edge.
    if (parent != child) graph.connect(parent, child, lines.number());
  }
  return graph.unfolded(options);
}

}  // namespace

extern const Format format{.name = "pairs", .read = read, .heeds = {.graph = true}};

}  // namespace parlor::tree::pairs_format
