#include "parlor/text/color.hpp"
#include "parlor/text/json_writer.hpp"
#include "parlor/tree/drawing/margin.hpp"
#include "parlor/tree/shape.hpp"
#include "parlor/tree/steps/diff.hpp"

namespace parlor::tree {
namespace {

RawJson json_of(const Tree& tree, NodeId id) {
  if (id == no_node) return {"null"};
  const Parts parts = parts_with_answer(tree, id);
  JsonObject object;
  if (!parts.answer.empty()) object.add("key", parts.answer);
  object.add("name", parts.name);
  if (!parts.value.empty())
    object.add("value", RawJson{parts.number ? parts.number->text() : json_string(parts.value)});
  if (!parts.note.empty()) object.add("note", trim(parts.note));
  return object.json();
}

}  // namespace

void draw(const Diff& found, const WriteOptions& options, Output& out) {
  constexpr std::array signs{"  ", "- ", "+ ", "~ "};
  constexpr std::array<std::string_view, 4> colors{"", color::red, color::green, color::yellow};
  const color::Painter paint{options.has_color};
  const View view(found.tree, options.view);
  check_shown_depth(found.tree, view);
  outline::Margin margin(options.style);
  std::string buffer;
  view.walk([&](const Row& row) {
    const auto change =
        static_cast<std::size_t>(row.left_out > 0 ? Change::none : found.pairs[row.id].change);
    out.write(paint(colors.at(change), signs.at(change)));
    margin.write(row, out);
    std::string text = printable(view.text(row, buffer));
    for (std::size_t at = 0;
         options.style == Style::ascii && (at = text.find(" → ", at)) != text.npos;) {
      text.replace(at, std::string_view(" → ").size(), " -> ");
    }
    out.write(paint(colors.at(change), text));
    out.line(paint(color::dim, row.cut_note()));
  });
}

void write_json(const Diff& found, const Tree& before, const Tree& after, const ViewOptions& view,
                Output& out) {
  const View shown(found.tree, view);
  check_shown_depth(found.tree, shown);
  const bool has_one_root = std::ranges::all_of(std::array{&before, &after}, [](const Tree* tree) {
    return tree->empty() || tree->next_sibling(tree->root()) == no_node;
  });
  std::vector<std::string_view> steps;
  shown.walk([&](const Row& row) {
    const auto [change, old, fresh] = found.pairs[row.id];
    const Parts parts =
        old == no_node ? parts_with_answer(after, fresh) : parts_with_answer(before, old);
    steps.resize(row.depth);
    steps.push_back(parts.answer.empty() ? parts.name : parts.answer);
    if (change == Change::none || row.left_out > 0) return;
    const std::string path = join(std::span(steps).subspan(has_one_root ? 1 : 0), "/");
    JsonObject object;
    object.add("change", name_in(change_names, change)).add("path", path.empty() ? "." : path);
    out.line(object.add("old", json_of(before, old)).add("new", json_of(after, fresh)).json().text);
  });
}

}  // namespace parlor::tree
