// A drawing with a line for each node; any indented or bulleted list reads as one too.
#include "parlor/text/color.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/syntax/outline_reader.hpp"

namespace parlor::tree::outline_format {
namespace {

struct Guides {
  std::string_view fork, last_fork, stroke, gap;
};

constexpr std::array<Guides, 3> guides_of_style{{
    {"├── ", "└── ", "│   ", "    "},
    {"|-- ", "`-- ", "|   ", "    "},
    {"  ", "  ", "  ", "  "},
}};

std::string_view label_of(const Tree& tree, const Row& row) {
  if (tree.kind() == Kind::plain || row.depth == 0) return {};
  return tree.branch_to(row.id) == Branch::yes ? "yes: " : "no: ";
}

void write_plainly(const Tree& tree, const Row& row, std::string_view text, Output& out) {
  out.write(label_of(tree, row));
  out.write_printable(text);
  if (row.cut > 0) out.write(row.cut_note());
}

void write_in_color(const Tree& tree, const Row& row, std::string_view text, Output& out) {
  constexpr color::Painter paint{true};
  const bool is_yes = tree.branch_to(row.id) == Branch::yes;
  out.write(paint(is_yes ? color::green : color::red, label_of(tree, row)));
  std::string look(row.is_match ? color::reverse : "");
  if (!tree.is_leaf(row.id)) look += color::bold;
  if (row.left_out > 0) look = color::dim;
  if (tree.is_leaf(row.id) && tree.kind() == Kind::questions) look += color::cyan;
  out.write(paint(look, printable(text)));
  out.write(paint(color::dim, row.cut_note()));
}

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  const View view(tree, options.view);
  check_shown_depth(tree, view);
  const Guides& guides = guides_of_style.at(static_cast<std::size_t>(options.style));
  std::string buffer;
  std::string margin;
  std::vector<std::size_t> margin_sizes{0};  // Of the children of each node on the way down.
  view.walk([&](const Row& row) {
    if (row.depth > 0) {
      margin_sizes.resize(row.depth);
      margin.resize(margin_sizes.back());
      out.write(margin);
      out.write(row.is_last ? guides.last_fork : guides.fork);
      margin_sizes.push_back(margin.append(row.is_last ? guides.gap : guides.stroke).size());
    }
    (options.has_color ? write_in_color : write_plainly)(tree, row, view.text(row, buffer), out);
    out.put('\n');
  });
}

}  // namespace

extern const Format format{
    .name = "outline",
    .is_marked = outline::is_marked,
    .is_plausible = outline::has_nesting,
    .read = outline::read,
    .write = write,
    .takes = {.view = true, .style = true},
    .find_start = outline::find_start,
    .is_bare = outline::is_bare,
};

}  // namespace parlor::tree::outline_format
