#include "parlor/tree/formats/dot/writer.hpp"

#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/writers/boxes.hpp"

namespace parlor::tree::dot_format {
namespace {

std::size_t count_clusters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_cluster(text);
  return count;
}

// Graphviz never wraps, and gives up on boxes whose centres lie over 65,535 points apart, across
// or down. So a very long line is broken, after a space if there is one, into a roughly square box.
void append_wrapped(std::string& out, std::string_view line) {
  constexpr std::size_t longest_unbroken = 200;
  constexpr std::size_t longest_word = 20;
  const std::size_t size = line.size() <= longest_unbroken ? 0 : count_clusters(line);
  if (size <= longest_unbroken) {
    out += line;
    return;
  }
  std::size_t width = 60;
  while (width * width < 2 * size) ++width;
  for (std::size_t column = 1; !line.empty(); ++column) {
    const std::string_view cluster = take_cluster(line);
    out += cluster;
    if (line.empty() || column < width + (cluster == " " ? 0 : longest_word)) continue;
    out += '\n';
    column = 0;
  }
}

std::string label_of(std::string_view text) {
  constexpr std::size_t longest_piece = 2000;  // Graphviz 2 refuses a string of 16 KiB.
  std::string label = "\"";
  for (std::size_t count = 1; !text.empty(); ++count) {
    switch (const char32_t c = take_code_point(text)) {
      case '"': label += "\\\""; break;
      case '\\': label += "\\\\"; break;
      case '\n': label += "\\n"; break;
      case '&': label += "&amp;"; break;
      // Graphviz would copy these into an SVG, where XML forbids them even as entities.
      case 0xFFFE: label += R"(\\ufffe)"; break;
      case 0xFFFF: label += R"(\\uffff)"; break;
      default: append_utf8(label, c);
    }
    if (count % longest_piece == 0) label += "\" + \"";
  }
  return label + '"';
}

}  // namespace

std::string wrapped(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    append_wrapped(lines, take_until(text, '\n'));
    if (!text.empty()) lines += '\n';
  }
  return lines;
}

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  out.line("digraph tree {");
  out.line(tree.is_guide() ? "  ordering=out;" : "  rankdir=LR;");
  out.line("  node [shape=box, fontname=\"sans-serif\"];");
  out.line("  edge [fontname=\"sans-serif\"];");
  walk_boxes(tree, options.view, [&](const Box& box) {
    if (!box.is_link) {
      out.print("  n{} [label={}{}{}];\n", box.number, label_of(wrapped(box.text)),
                box.is_guess ? R"(, style="rounded,filled", fillcolor=gray92)" : "",
                box.is_match ? ", penwidth=3" : "");
    }
    if (!box.parent) return;
    out.print("  n{} -> n{}", *box.parent, box.number);
    if (!box.edge.empty()) out.print(" [label={}]", label_of(wrapped(box.edge)));
    out.line(";");
  });
  out.line("}");
}

}  // namespace parlor::tree::dot_format
