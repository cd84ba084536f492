// A flowchart for Mermaid.
#include "parlor/text/utf8.hpp"
#include "parlor/tree/syntax/diagram.hpp"

namespace parlor::tree::mermaid_format {
namespace {

// Even between quotes Mermaid reads HTML, Markdown, icons, formulas and "direction LR", so all
// but the characters that are harmless where they stand go as entities.
bool is_harmless(std::string_view text, std::size_t at) {
  const char c = text[at];
  if (!is_ascii(c) || is_ascii_letter(c) || is_digit(c) || contains("?!,'/", c)) return true;
  if (c == ' ') return !text.substr(0, at).ends_with("direction");
  const bool follows_letter = at > 0 && is_ascii_letter(text[at - 1]);
  return follows_letter && (c == '-' || (c == '.' && at + 1 == text.size()));
}

std::string label_of(std::string_view text) {
  std::string label;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_harmless(text, at)) {
      label += text[at];
    } else {
      label += text[at] == '\n' ? "<br>" : "#" + std::to_string(byte_of(text[at])) + ";";
    }
  }
  return label;
}

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  out.line(tree.kind() == Kind::plain ? "flowchart LR" : "flowchart TD");
  walk_boxes(tree, options.view, [&](const Box& box) {
    out.print("  n{}{}\"{}\"{}\n", box.number, box.is_guess ? "([" : "[", label_of(box.text),
              box.is_guess ? "])" : "]");
    if (box.is_match) out.print("  style n{} stroke-width:3px\n", box.number);
    if (!box.parent) return;
    out.print("  n{} -->", *box.parent);
    if (!box.edge.empty()) out.print("|{}|", box.edge);
    out.print(" n{}\n", box.number);
  });
}

}  // namespace

extern const Format format{.name = "mermaid", .write = write, .takes = {.view = true}};

}  // namespace parlor::tree::mermaid_format
