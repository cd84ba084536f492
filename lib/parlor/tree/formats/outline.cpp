// A drawing with a line for each node.
#include "parlor/io/limits.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree {
namespace {

struct Guides {
  std::string_view fork, last_fork, line, gap;
};

constexpr std::array<Guides, 3> guides_of_style{{
    {"├── ", "└── ", "│   ", "    "},
    {"|-- ", "`-- ", "|   ", "    "},
    {"  ", "  ", "  ", "  "},
}};

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  walk(tree, [&](NodeId id, std::size_t depth) {
    if (depth <= limits::shown_depth) return;
    throw Error(tree.place(id), "too deep to draw: the limit is {} levels", limits::shown_depth);
  });
  const Guides& guides = guides_of_style.at(static_cast<std::size_t>(options.style));
  std::string margin;
  std::vector<std::size_t> margin_sizes{0};
  walk(tree, [&](NodeId id, std::size_t depth) {
    if (depth > 0) {
      const bool is_last = tree.next_sibling(id) == no_node;
      margin_sizes.resize(depth);
      margin.resize(margin_sizes.back());
      out.write(margin);
      out.write(is_last ? guides.last_fork : guides.fork);
      if (tree.kind() == Kind::questions) out.write(is_last ? "no: " : "yes: ");
      margin_sizes.push_back(margin.append(is_last ? guides.gap : guides.line).size());
    }
    out.write_printable(tree.text(id));
    out.put('\n');
  });
}

}  // namespace

extern const Format outline_format{.name = "outline", .write = write};

}  // namespace parlor::tree
