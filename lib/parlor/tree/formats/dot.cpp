// A diagram for Graphviz.
#include "parlor/text/utf8.hpp"
#include "parlor/tree/syntax/diagram.hpp"

namespace parlor::tree::dot_format {
namespace {

std::string label_of(std::string_view text) {
  constexpr std::size_t longest_piece = 2000;  // Graphviz 2 refuses a string of 16 KiB.
  std::string label = "\"";
  for (std::size_t count = 1; !text.empty(); ++count) {
    switch (const char32_t c = take_code_point(text)) {
      case '"': label += "\\\""; break;
      case '\\': label += "\\\\"; break;
      case '\n': label += "\\n"; break;
      case '&': label += "&amp;"; break;
      default: append_utf8(label, c);
    }
    if (count % longest_piece == 0) label += "\" + \"";
  }
  return label + '"';
}

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  out.line("digraph tree {");
  out.line(tree.kind() == Kind::plain ? "  rankdir=LR;" : "  ordering=out;");
  out.line("  node [shape=box, fontname=\"sans-serif\"];");
  out.line("  edge [fontname=\"sans-serif\"];");
  walk_boxes(tree, options.view, [&](const Box& box) {
    out.print("  n{} [label={}{}{}];\n", box.number, label_of(box.text),
              box.is_guess ? R"(, style="rounded,filled", fillcolor=gray92)" : "",
              box.is_match ? ", penwidth=3" : "");
    if (!box.parent) return;
    out.print("  n{} -> n{}", *box.parent, box.number);
    if (!box.edge.empty()) out.print(" [label=\"{}\"]", box.edge);
    out.line(";");
  });
  out.line("}");
}

}  // namespace

extern const Format format{.name = "dot", .write = write, .takes = {.view = true}};

}  // namespace parlor::tree::dot_format
