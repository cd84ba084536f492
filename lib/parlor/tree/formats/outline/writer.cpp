// A drawing with a line for each node; any indented or bulleted list reads as one too.
#include <cstring>

#include "parlor/io/limits.hpp"
#include "parlor/text/color.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/tree/formats/outline/outline.hpp"

namespace parlor::tree::outline_format {
namespace {

using outline::Guides;
using outline::guides_of_style;

/// The guides before a node's text. Those that lead past it stay in place for the lines below.
class Margin {
 public:
  explicit Margin(const Guides& guides) : guides_(guides) {}

  void write(const Row& row, Output& out) {
    if (row.depth == 0) return;
    const std::size_t start = ends_[row.depth - 1];
    const std::string_view fork = row.is_last ? guides_.last_fork : guides_.fork;
    const std::string_view stroke = row.is_last ? guides_.gap : guides_.stroke;
    char* const line = out.reserve(start + fork.size() + piece);
    // Whole pieces copy faster than a size that varies; what is too much is written over.
    for (std::size_t at = 0; at < start; at += piece) std::memcpy(line + at, &text_[at], piece);
    std::memcpy(line + start, forks_[row.is_last ? 1 : 0].data(), piece);
    out.commit(line + start + fork.size());
    std::memcpy(&text_[start], strokes_[row.is_last ? 1 : 0].data(), piece);
    ends_[row.depth] = start + stroke.size();
  }

 private:
  static constexpr std::size_t piece = 32;

  static std::string padded(std::string_view guide) {
    return std::string(guide).append(piece, ' ');
  }

  const Guides& guides_;
  std::array<std::string, 2> forks_{padded(guides_.fork), padded(guides_.last_fork)};
  std::array<std::string, 2> strokes_{padded(guides_.stroke), padded(guides_.gap)};
  std::string text_ = std::string(limits::shown_depth * guides_.stroke.size() + piece, ' ');
  std::vector<std::size_t> ends_ = std::vector<std::size_t>(limits::shown_depth + 1);  // By depth.
};

std::string_view label_of(const Tree& tree, const Row& row) {
  if (tree.kind() == Kind::plain || row.depth == 0) return {};
  return tree.branch_to(row.id) == Branch::yes ? "yes: " : "no: ";
}

void write_plainly(const Tree& tree, const Row& row, std::string_view text, bool is_safe,
                   Output& out) {
  if (tree.kind() == Kind::questions) out.write(label_of(tree, row));
  is_safe ? out.write(text) : out.write_printable(text);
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
  Margin margin(guides_of_style.at(static_cast<std::size_t>(options.style)));
  const auto is_unusual = [](auto byte) { return byte < ' ' || byte > '~'; };
  const bool is_safe =
      !options.view.joint && find_byte(tree.all_texts(), is_unusual) == tree.all_texts().size();
  std::string buffer;
  view.walk([&](const Row& row) {
    margin.write(row, out);
    if (options.has_color) {
      write_in_color(tree, row, view.text(row, buffer), out);
    } else {
      write_plainly(tree, row, view.text(row, buffer), is_safe, out);
    }
    out.put('\n');
  });
}

}  // namespace

extern const Format format = with_probe<outline::probe>({
    .name = "outline",
    .read = outline::read,
    .write = write,
    .takes = {.view = true, .style = true},
    .is_bare = outline::is_bare,
});

}  // namespace parlor::tree::outline_format
