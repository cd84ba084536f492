// One edge a line, as tsort(1) reads them and `go mod graph` writes them.
//
// The edges may form any graph. It is unfolded depth first from its roots, and the children of a
// node are shown only where it is first met, so the tree has a node for each root and each edge.
#include <algorithm>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/links/id_set.hpp"

namespace parlor::tree::pairs_format {
namespace {

struct Edge {
  NodeId child;
  std::size_t line;
};

struct Vertex {
  std::size_t line;
  std::vector<Edge> edges = {};
  /// One of its parents.
  NodeId parent = no_node;
  /// The last vertex that was unfolded with this among its children, which tells a repeated edge.
  NodeId listed_by = no_node;
  bool is_met = false;
};

class Graph {
 public:
  explicit Graph(const Source& source) : tree_(std::string(source.name), Kind::plain) {
    for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
      add_line(trim(*line), lines.number());
    }
  }

  Tree unfolded() && {
    for (NodeId id = 0; id < vertices_.size(); ++id) {
      if (vertices_[id].parent == no_node) unfold(id);
    }
    for (NodeId id = 0; id < vertices_.size(); ++id) {
      if (!vertices_[id].is_met) refuse_cycle(id);
    }
    return std::move(tree_);
  }

 private:
  // tsort takes "a a" for a node without an edge.
  void add_line(std::string_view line, std::size_t number) {
    const auto names = split_words(line, contains(line, '\t') ? "\t" : " ");
    if (names.size() > 2) {
      throw Error({tree_.name(), number},
                  "this line has {} names, not a parent and a child; put one tab between names "
                  "that hold spaces",
                  names.size());
    }
    const NodeId parent = vertex(trim(names.front()), number);
    const NodeId child = vertex(trim(names.back()), number);
    if (parent == child) return;
    vertices_[parent].edges.push_back({child, number});
    vertices_[child].parent = parent;
  }

  NodeId vertex(std::string_view name, std::size_t line) {
    const NodeId id = names_.insert(name);
    if (id == vertices_.size()) vertices_.push_back({line});
    return id;
  }

  void unfold(NodeId root) {
    struct Visit {
      Edge edge;
      NodeId above;
      std::size_t depth;
    };
    for (std::vector<Visit> stack{{{root, vertices_[root].line}, no_node, 0}}; !stack.empty();) {
      const auto [edge, above, depth] = stack.back();
      stack.pop_back();
      check_depth(depth, {tree_.name(), edge.line});
      Vertex& vertex = vertices_[edge.child];
      const bool is_repeat = std::exchange(vertex.is_met, true) && !vertex.edges.empty();
      const std::string_view name = names_[edge.child];
      const NodeId node = tree_.add(is_repeat ? std::string(name) + " (*)" : name, edge.line);
      tree_.append(above, node);
      if (is_repeat) continue;
      const auto first = static_cast<std::ptrdiff_t>(stack.size());
      for (const Edge& next : vertex.edges) {
        if (std::exchange(vertices_[next.child].listed_by, edge.child) == edge.child) continue;
        stack.push_back({next, node, depth + 1});
      }
      std::reverse(stack.begin() + first, stack.end());
    }
  }

  // No root leads to this vertex, so none leads to its parents, and going up must come round.
  [[noreturn]] void refuse_cycle(NodeId id) {
    while (!std::exchange(vertices_[id].is_met, true)) id = vertices_[id].parent;
    throw Error({tree_.name(), vertices_[id].line},
                "{} is on a cycle that no root leads to; add a line that gives it a new parent",
                quote(names_[id]));
  }

  Tree tree_;
  parents::IdSet names_;
  std::vector<Vertex> vertices_;
};

}  // namespace

extern const Format format{
    .name = "pairs",
    .read = [](const Source& source, const ReadOptions&) { return Graph(source).unfolded(); },
};

}  // namespace parlor::tree::pairs_format
