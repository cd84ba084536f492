// A mind map has a node a line, under the nearest one above that is set in less.
#include <vector>

#include "parlor/tree/formats/mermaid/cursor.hpp"
#include "parlor/tree/formats/mermaid/mermaid.hpp"

namespace parlor::tree::mermaid_format {
namespace {

/// Reads "text", or "id[text]" with any of the brackets, which may also face outwards.
std::string read_idea(Cursor& at) {
  std::string_view label = at.take_to_any("([{)\n");
  if (at.is_at_any("([{)")) {
    at.take_while("([{)");
    label = at.skip("\"") ? at.take_through("\"") : at.take_to_any("(]})\n");
    if (at.take_while("(]})").empty()) at.expected("a closing bracket");
    at.take_while(blanks);
    if (at.rest().starts_with(":::") || at.rest().starts_with("%%")) at.take_to_any("\n");
    if (!at.rest().empty() && !at.is_at_any("\n")) at.expected("the end of the line");
  }
  return shown_text(label, true);
}

}  // namespace

Graph read_mindmap(const Source& body) {
  struct Ancestor {
    std::size_t indent;
    NodeId vertex;
  };
  Graph graph(body.name);
  std::vector<Ancestor> ancestors;
  for (Cursor at(body); !at.rest().empty(); at.skip("\n")) {
    const std::size_t indent = at.take_while(blanks).size();
    if (at.skip("::icon(") || at.skip(":::")) at.take_to_any("\n");
    if (at.rest().empty() || at.is_at_any("\n")) continue;
    const Place place = at.place();
    const NodeId vertex = graph.vertex(fmt::format("line {}", place.line), place.line);
    const std::string text = read_idea(at);
    graph.set_text(vertex, text.empty() ? " " : text);
    if (!ancestors.empty()) {
      while (!ancestors.empty() && ancestors.back().indent >= indent) ancestors.pop_back();
      if (ancestors.empty()) throw Error(place, "a mind map has one root, and this is a second");
      graph.connect(ancestors.back().vertex, vertex, place.line);
    }
    ancestors.push_back({indent, vertex});
  }
  return graph;
}

}  // namespace parlor::tree::mermaid_format
