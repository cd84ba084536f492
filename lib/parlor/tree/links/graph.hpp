// A directed graph, and the tree that shows it.
//
// It is unfolded depth first from its roots, and the children of a vertex are shown only where it
// is first met, so the tree has a node for each root and each edge.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/tree/format.hpp"
#include "parlor/tree/links/id_set.hpp"

namespace parlor::tree {

class Graph {
 public:
  /// `name` is what messages call the file.
  explicit Graph(std::string_view name) : name_(name) {}

  /// The number of the vertex `id`, which is added if it is new.
  NodeId vertex(std::string_view id, std::size_t line);

  /// A vertex without a text shows its id.
  void set_text(NodeId vertex, std::string_view text);

  /// The label becomes the answer that leads to `to`. An edge that is repeated is shown once.
  void connect(NodeId from, NodeId to, std::size_t line, std::string_view label = {});

  /// Heeds `reverses`, and `root`, which is an id or else a text. Throws for an unknown root, and
  /// without one for a cycle that no root leads to.
  Tree unfolded(const ReadOptions& options) const;

  /// The same for a diagram, which may be a guide or a question tree, and whose circles need no
  /// root.
  Tree charted(const ReadOptions& options) const;

 private:
  class Unfolder;

  /// `text` and `label` are numbers in `texts_`, or `no_node`.
  struct Vertex {
    std::size_t line;
    NodeId text = no_node;
  };
  struct Edge {
    NodeId from;
    NodeId to;
    NodeId label;
    std::size_t line;
  };

  std::string_view text_of(NodeId vertex) const;
  NodeId vertex_named(std::string_view name) const;

  std::string name_;
  parents::IdSet ids_;
  parents::IdSet texts_;
  std::vector<Vertex> vertices_;
  std::vector<Edge> edges_;
};

}  // namespace parlor::tree
