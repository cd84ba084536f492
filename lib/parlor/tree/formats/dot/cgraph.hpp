// A DOT text as Graphviz's own parser, libcgraph, reads it.
//
// The library is loaded when it is first needed, so no other job pays for it or depends on it.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "parlor/tree/format.hpp"

namespace parlor::tree::dot_format {

/// An attribute's value, which is empty if it is not set.
struct Attribute {
  std::string_view text;
  /// Whether it stood in angle brackets.
  bool is_html = false;
};

/// A graph, a node or an edge.
struct Object {
  void* handle = nullptr;
  std::size_t line = 0;

  /// The name of a graph or a node. The library makes one up, such as %3, if there is none.
  std::string_view name() const;
  Attribute operator[](const char* attribute) const;
  /// The ends of an edge, as it was written.
  Object tail() const;
  Object head() const;
};

/// Nodes and edges are in the order of the file.
struct Diagram {
  Object graph;
  std::vector<Object> nodes;
  std::vector<Object> edges;
};

/// Calls `use` with the one graph in `source`, which lasts as long as that call. Throws if the
/// library is missing, or the text is not one graph.
void parse(const Source& source, const std::function<void(const Diagram&)>& use);

}  // namespace parlor::tree::dot_format
