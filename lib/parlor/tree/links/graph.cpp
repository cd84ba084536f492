#include "parlor/tree/links/graph.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_set>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/tree/hints.hpp"

namespace parlor::tree {

class Graph::Unfolder {
 public:
  Unfolder(const Graph& graph, bool reverses)
      : graph_(graph), tree_(graph.name_, Kind::plain), states_(graph.vertices_.size()) {
    for (Edge edge : graph.edges_) {
      if (reverses) std::swap(edge.from, edge.to);
      states_[edge.from].edges.push_back(edge);
      if (edge.from != edge.to) states_[edge.to].parent = edge.from;
    }
  }

  Tree from(NodeId root) && {
    unfold(root);
    return std::move(tree_);
  }

  Tree from_all_roots() && {
    for (NodeId id = 0; id < states_.size(); ++id) {
      if (states_[id].parent == no_node) unfold(id);
    }
    for (NodeId id = 0; id < states_.size(); ++id) {
      if (!states_[id].is_met) refuse_cycle(id);
    }
    return std::move(tree_);
  }

 private:
  struct State {
    std::vector<Edge> edges;
    /// One of its parents.
    NodeId parent = no_node;
    /// The last vertex that was unfolded with a bare edge to this, which tells a repeated one.
    NodeId listed_by = no_node;
    bool is_met = false;
  };

  struct Visit {
    Edge edge;
    NodeId above;
    std::size_t depth;
  };

  void unfold(NodeId root) {
    for (stack_ = {{{no_node, root, no_node, graph_.vertices_[root].line}, no_node, 0}};
         !stack_.empty();) {
      const auto [edge, above, depth] = stack_.back();
      stack_.pop_back();
      check_depth(depth, {tree_.name(), edge.line});
      State& state = states_[edge.to];
      const bool is_repeat = std::exchange(state.is_met, true) && !state.edges.empty();
      const NodeId node = add_node(edge, is_repeat);
      tree_.append(above, node);
      if (!is_repeat) push_edges(state, node, depth + 1);
    }
  }

  NodeId add_node(const Edge& edge, bool is_repeat) {
    const std::string name = std::string(graph_.text_of(edge.to)) + (is_repeat ? " (*)" : "");
    if (edge.label == no_node) return tree_.add(name, edge.line);
    return tree_.add_parts({.name = name, .answer = graph_.texts_[edge.label]}, edge.line);
  }

  void push_edges(const State& state, NodeId above, std::size_t depth) {
    const auto first = std::ssize(stack_);
    std::unordered_set<std::uint64_t> labelled;
    for (const Edge& edge : state.edges) {
      const bool is_new = edge.label == no_node
                              ? std::exchange(states_[edge.to].listed_by, edge.from) != edge.from
                              : labelled.insert(std::uint64_t{edge.to} << 32 | edge.label).second;
      if (is_new) stack_.push_back({edge, above, depth});
    }
    std::reverse(stack_.begin() + first, stack_.end());
  }

  // No root leads to this vertex, so none leads to its parents, and going up must come round.
  [[noreturn]] void refuse_cycle(NodeId id) {
    while (!std::exchange(states_[id].is_met, true)) id = states_[id].parent;
    throw Error({tree_.name(), graph_.vertices_[id].line}, "{} is on a cycle that no root leads to",
                quote(graph_.ids_[id]))
        .with(hint::choose_root);
  }

  const Graph& graph_;
  Tree tree_;
  std::vector<State> states_;
  std::vector<Visit> stack_;
};

NodeId Graph::vertex(std::string_view id, std::size_t line) {
  const NodeId number = ids_.insert(id);
  if (number == vertices_.size()) vertices_.push_back({line});
  return number;
}

void Graph::set_text(NodeId vertex, std::string_view text) {
  vertices_[vertex].text = text.empty() ? no_node : texts_.insert(text);
}

void Graph::connect(NodeId from, NodeId to, std::size_t line, std::string_view label) {
  edges_.push_back({from, to, label.empty() ? no_node : texts_.insert(label), line});
}

Tree Graph::unfolded(const ReadOptions& options) const {
  Unfolder unfolder(*this, options.reverses);
  return options.root ? std::move(unfolder).from(vertex_named(*options.root))
                      : std::move(unfolder).from_all_roots();
}

Tree Graph::charted(const ReadOptions& options) const { return unfolded(options); }

std::string_view Graph::text_of(NodeId vertex) const {
  const NodeId text = vertices_[vertex].text;
  return text == no_node ? ids_[vertex] : texts_[text];
}

NodeId Graph::vertex_named(std::string_view name) const {
  if (const NodeId id = ids_.find(name); id != no_node) return id;
  for (NodeId id = 0; id < vertices_.size(); ++id) {
    if (text_of(id) == name) return id;
  }
  throw Error(Place{name_}, "there is no node {} to start at", quote(name))
      .of_kind(Error::Kind::misuse);
}

}  // namespace parlor::tree
