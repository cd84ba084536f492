// A flowchart for Mermaid.
#include "parlor/text/utf8.hpp"
#include "parlor/tree/formats/mermaid/mermaid.hpp"
#include "parlor/tree/hints.hpp"
#include "parlor/tree/writers/boxes.hpp"

namespace parlor::tree::mermaid_format {
namespace {

// The defaults of Mermaid's maxEdges and maxTextSize, which a diagram cannot raise for itself.
constexpr std::size_t most_edges = 500;
constexpr std::size_t most_characters = 50'000;

/// What JavaScript takes for white space beyond ASCII.
constexpr bool is_wide_space(char32_t c) {
  constexpr std::u32string_view others = U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  return (c >= 0x2000 && c <= 0x200A) || others.find(c) != others.npos;
}

// Even between quotes Mermaid reads HTML, Markdown, icons, formulas and "direction LR", and it
// trims a label, so all but the characters that are harmless where they stand go as entities.
bool is_harmless(std::string_view before, char32_t code_point, bool is_last) {
  if (code_point >= 0x80) return !is_wide_space(code_point);
  const auto c = static_cast<char>(code_point);
  if (is_ascii_letter(c) || is_digit(c) || contains("?!,'/", c)) return true;
  if (c == ' ') return !before.empty() && !is_last && !before.ends_with("direction");
  const bool follows_letter = !before.empty() && is_ascii_letter(before.back());
  return follows_letter && (c == '-' || (c == '.' && is_last));
}

std::string label_of(std::string_view text) {
  std::string label;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = text.substr(0, text.size() - rest.size());
    const char32_t c = take_code_point(rest);
    if (is_harmless(before, c, rest.empty())) {
      append_utf8(label, c);
    } else {
      label += c == '\n' ? "<br>" : fmt::format("#{};", std::uint32_t{c});
    }
  }
  return label;
}

/// As JavaScript counts, in UTF-16 code units.
std::size_t length_of(std::string_view text) {
  std::size_t length = 0;
  while (!text.empty()) length += take_code_point(text) > 0xFFFF ? 2U : 1U;
  return length;
}

std::string lines_of(const Box& box) {
  std::string lines = fmt::format("  n{}{}\"{}\"{}\n", box.number, box.is_guess ? "([" : "[",
                                  label_of(box.text), box.is_guess ? "])" : "]");
  if (box.is_match) lines += fmt::format("  style n{} stroke-width:3px\n", box.number);
  if (box.is_link) lines.clear();
  if (!box.parent) return lines;
  const std::string_view quote = box.edge == "yes" || box.edge == "no" ? "" : "\"";
  const std::string edge =
      box.edge.empty() ? "" : fmt::format("|{0}{1}{0}|", quote, label_of(box.edge));
  return lines += fmt::format("  n{} -->{} n{}\n", *box.parent, edge, box.number);
}

}  // namespace

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  const std::string_view head = tree.is_guide() ? "flowchart TD\n" : "flowchart LR\n";
  out.write(head);
  std::size_t edges = 0;
  std::size_t characters = head.size();
  walk_boxes(tree, options.view, [&](const Box& box) {
    const std::string lines = lines_of(box);
    out.write(lines);
    characters += length_of(lines);
    if (box.parent) ++edges;
  });
  const auto warn = [&](std::size_t count, std::size_t most, std::string_view what) {
    advise(options.warn, {tree.name()},
           fmt::format("the diagram has {} {}, and by default Mermaid draws at most {}", count,
                       what, most),
           hint::show_fewer_levels);
  };
  if (edges > most_edges) {
    warn(edges, most_edges, "edges");
  } else if (characters > most_characters) {
    warn(characters, most_characters, "characters");
  }
}

}  // namespace parlor::tree::mermaid_format
