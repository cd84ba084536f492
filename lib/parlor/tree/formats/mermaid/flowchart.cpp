// The statements of a flowchart. Most are chains: groups of nodes, with a link between each two.
#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "parlor/text/utf8.hpp"
#include "parlor/tree/formats/mermaid/cursor.hpp"
#include "parlor/tree/formats/mermaid/mermaid.hpp"

namespace parlor::tree::mermaid_format {
namespace {

/// "a & b --> c & d" is four edges, so a short line could otherwise fill the memory.
constexpr std::size_t most_multiplied_edges = 1'000'000;

struct Shape {
  std::string_view open;
  std::string_view close;
  std::string_view other_close = close;
};

/// Each stands before those whose opening its own starts with.
constexpr std::array<Shape, 13> shapes{{
    {"(((", ")))"},
    {"((", "))"},
    {"([", "])"},
    {"(-", "-)"},
    {"(", ")"},
    {"[[", "]]"},
    {"[(", ")]"},
    {"[/", "/]", "\\]"},
    {"[\\", "\\]", "/]"},
    {"[", "]"},
    {"{{", "}}"},
    {"{", "}"},
    {">", "]"},
}};

std::size_t run_of(std::string_view text, char c) {
  return std::min(text.find_first_not_of(c), text.size());
}

/// The length of the "-->", "===", "-.-x" or the like that `text` starts with, or 0.
std::size_t arrow_size(std::string_view text, char stroke) {
  const auto has_at = [&](std::size_t at, std::string_view set) {
    return at < text.size() && contains(set, text[at]);
  };
  if (stroke == '.') {
    const std::size_t start = has_at(0, "-") ? 1 : 0;
    const std::size_t end = start + run_of(text.substr(start), '.');
    if (end == start || !has_at(end, "-")) return 0;
    return end + (has_at(end + 1, ">xo") ? 2 : 1);
  }
  const std::size_t size = run_of(text, stroke);
  if (size >= 2 && has_at(size, ">xo")) return size + 1;
  return size >= 3 ? size : 0;
}

std::size_t id_size(std::string_view text) {
  std::size_t size = 0;
  for (; size < text.size(); ++size) {
    const char c = text[size];
    const std::string_view rest = text.substr(size);
    if (is_ascii_letter(c) || is_digit(c) || !is_ascii(c)) continue;
    if (!contains("_-.:,!#$%&'*+?/\\`=", c)) break;
    const auto starts = [&](std::string_view mark) { return rest.starts_with(mark); };
    if (std::ranges::any_of(std::array{"--", "-.", "->", "==", ":::", "%%"}, starts)) break;
  }
  return size;
}

class Flowchart {
 public:
  explicit Flowchart(const Source& body) : at_(body), graph_(body.name) {}

  Graph read() && {
    at_.take_while(blanks);
    const std::string_view direction = at_.rest().substr(0, at_.rest().find_first_of(" \t\r\n;"));
    if (contains(" TB TD BT BR LR RL < > ^ v ", fmt::format(" {} ", direction)))
      at_.skip(direction);
    while (at_.take_while(" \t\r\n;"), !at_.rest().empty()) read_statement();
    if (!open_subgraphs_.empty()) throw Error(open_subgraphs_.back(), "this subgraph has no 'end'");
    for (const auto& [id, title] : titles_) {
      if (node_ids_.contains(id)) graph_.set_text(graph_.vertex(id, 0), title);
    }
    return std::move(graph_);
  }

 private:
  struct Link {
    std::string text = {};
    bool is_visible = true;
  };

  void read_statement() {
    if (skip_keyword("subgraph")) {
      open_subgraph();
    } else if (skip_keyword("end")) {
      if (open_subgraphs_.empty()) throw Error(at_.place(), "this 'end' closes no subgraph");
      open_subgraphs_.pop_back();
    } else if (!skip_description() && !skip_setting()) {
      read_chain();
      at_.take_while(blanks);
      if (!at_.rest().empty() && !at_.is_at_any(";\n") && !at_.rest().starts_with("%%"))
        at_.expected("a link such as '-->'");
    }
  }

  bool skip_keyword(std::string_view word) {
    return at_.rest().starts_with(word) && id_size(at_.rest()) == word.size() && at_.skip(word);
  }

  bool skip_description() {
    Cursor ahead = at_;
    if (!ahead.skip("%%")) {
      if (!ahead.skip("accTitle") && !ahead.skip("accDescr")) return false;
      ahead.take_while(blanks);
      if (!ahead.is_at_any(":{")) return false;
      if (ahead.skip("{")) {
        ahead.take_through("}");
        at_ = ahead;
        return true;
      }
    }
    at_.take_to_any("\n");
    return true;
  }

  bool skip_setting() {
    Cursor ahead = at_;
    const std::string_view word = ahead.take(id_size(ahead.rest()));
    constexpr std::array words{"style", "classDef", "class", "linkStyle", "click", "direction"};
    if (std::ranges::find(words, word) == words.end()) return false;
    ahead.take_while(blanks);
    if (id_size(ahead.rest()) == 0 || ahead.is_at_any("&")) return false;  // A node of that name.
    while (at_.take_to_any("\";\n"), at_.skip("\"")) at_.take_through("\"");
    return true;
  }

  void open_subgraph() {
    open_subgraphs_.push_back(at_.place());
    at_.take_while(blanks);
    const std::string_view id = at_.skip("\"") ? at_.take_through("\"") : at_.take_to_any("[;\n");
    at_.take_while(blanks);
    if (at_.skip("[")) titles_[trim(id)] = read_text({"[", "]"});
    if (at_.skip(":::")) at_.take(id_size(at_.rest()));
  }

  void read_chain() {
    std::vector<NodeId> tails = read_group();
    while (const auto link = read_link()) {
      at_.take_while(white_space);
      const Place place = at_.place();
      std::vector<NodeId> heads = read_group();
      if (link->is_visible) connect(tails, heads, link->text, place);
      tails = std::move(heads);
    }
  }

  void connect(const std::vector<NodeId>& tails, const std::vector<NodeId>& heads,
               std::string_view text, const Place& place) {
    if (tails.size() > 1 && heads.size() > 1) multiplied_edges_ += tails.size() * heads.size();
    if (multiplied_edges_ > most_multiplied_edges)
      throw Error(place, "'&' makes more than {} links", most_multiplied_edges);
    for (const NodeId tail : tails) {
      for (const NodeId head : heads) graph_.connect(tail, head, place.line, text);
    }
  }

  std::vector<NodeId> read_group() {
    std::vector<NodeId> group;
    do {
      at_.take_while(blanks);
      if (const auto node = read_node()) group.push_back(*node);
      at_.take_while(blanks);
    } while (at_.skip("&"));
    return group;
  }

  /// Gives nothing for the settings of an edge, which look like a node's.
  std::optional<NodeId> read_node() {
    const std::size_t line = at_.line();
    const std::string_view id = at_.take(id_size(at_.rest()));
    if (id.empty()) at_.expected("a node");
    std::optional<std::string> text;
    for (const Shape& shape : shapes) {
      if (!text && at_.skip(shape.open)) text = read_text(shape);
    }
    if (at_.skip(":::")) at_.take(id_size(at_.rest()));
    if (at_.skip("@{")) {
      if (auto label = read_label_setting()) text = std::move(label);
      if (edge_ids_.contains(id)) return std::nullopt;
    }
    node_ids_.insert(id);
    const NodeId node = graph_.vertex(id, line);
    if (text) graph_.set_text(node, *text);
    return node;
  }

  /// Reads through the closing mark. Only a text in quotes can hold a bracket.
  std::string read_text(const Shape& shape) {
    const Place start = at_.place();
    const bool is_slanted = shape.close != shape.other_close;
    std::string label;
    while (!at_.skip(shape.close) && !at_.skip(shape.other_close)) {
      if (at_.rest().empty() || at_.is_at_any("[](){}") || (!is_slanted && at_.is_at_any("|"))) {
        throw Error(start, "the closing {} is missing, or the text needs quotes",
                    quote(shape.close));
      }
      label += at_.skip("\"") ? read_quoted() : at_.take(1);
    }
    return shown_text(label);
  }

  std::string_view read_quoted() { return at_.take_through("\""); }

  /// Reads "shape: circle, label: 'text' }". Line breaks may stand for the commas.
  std::optional<std::string> read_label_setting() {
    std::optional<std::string> label;
    while (at_.take_while(" \t\r\n,"), !at_.skip("}")) {
      const std::string_view key = trim(at_.take_to_any(":,}\n"));
      if (!at_.skip(":")) at_.expected("'key: value' or '}'");
      const std::string value = read_value();
      if (key == "label" || key == "\"label\"") label = shown_text(value, true);
    }
    return label;
  }

  std::string read_value() {
    at_.take_while(blanks);
    if (at_.skip("\"")) return std::string(read_quoted());
    if (!at_.skip("'")) return std::string(at_.take_to_any(",}\n"));
    std::string value(at_.take_through("'"));
    while (at_.skip("'")) value.append("'").append(at_.take_through("'"));
    return value;
  }

  /// A link may start on the next line.
  std::optional<Link> read_link() {
    const Cursor before = at_;
    at_.take_while(white_space);
    skip_edge_id();
    std::optional<Link> link = read_arrow();
    if (!link) {
      at_ = before;
    } else if (at_.take_while(white_space), at_.skip("|")) {
      link->text = read_text({"|", "|"});
    }
    return link;
  }

  void skip_edge_id() {
    Cursor ahead = at_;
    const std::string_view id = ahead.take(id_size(ahead.rest()));
    if (id.empty() || !ahead.skip("@") || ahead.is_at_any("{")) return;
    edge_ids_.insert(id);
    ahead.take_while(blanks);
    at_ = ahead;
  }

  std::optional<Link> read_arrow() {
    if (at_.skip("~~~")) {
      at_.take_while("~");
      return Link{.is_visible = false};
    }
    if (at_.is_at_any("<xo")) at_.take(1);
    for (const char stroke : {'-', '=', '.'}) {
      if (!at_.take(arrow_size(at_.rest(), stroke)).empty()) return Link{};
    }
    if (at_.skip("--")) return read_inner_text('-');
    if (at_.skip("==")) return read_inner_text('=');
    if (at_.skip("-.")) return read_inner_text('.');
    return std::nullopt;
  }

  /// The rest of "-- text -->".
  Link read_inner_text(char stroke) {
    const Place start = at_.place();
    std::string label;
    while (at_.take(arrow_size(at_.rest(), stroke)).empty()) {
      if (at_.rest().empty() || (stroke == '-' && at_.rest().starts_with("--")))
        throw Error(start, "this link's text has no arrow after it");
      const std::size_t size = std::max<std::size_t>(run_of(at_.rest(), stroke), 1);
      label += at_.skip("\"") ? read_quoted() : at_.take(size);
    }
    return {shown_text(label)};
  }

  Cursor at_;
  Graph graph_;
  std::vector<Place> open_subgraphs_;
  std::unordered_map<std::string_view, std::string> titles_;
  std::unordered_set<std::string_view> node_ids_;
  std::unordered_set<std::string_view> edge_ids_;
  std::size_t multiplied_edges_ = 0;
};

}  // namespace

Graph read_flowchart(const Source& body) { return Flowchart(body).read(); }

}  // namespace parlor::tree::mermaid_format
