// One web page that shows a tree and plays it, put together from the files of share/page/.
#include <filesystem>

#include "parlor/io/resource.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/play/game.hpp"

namespace parlor::tree::html_format {
namespace {

/// Each module stands after those that it imports.
constexpr std::array modules{"page/text.js",   "page/dom.js",      "page/tree.js",
                             "page/game.js",   "page/dialogue.js", "page/boxes.js",
                             "page/tokens.js", "page/reader.js",   "page/main.js"};

/// Joins the modules into one, where they share a scope and so need no imports.
void write_script(Output& out) {
  for (const char* name : modules) {
    for (Lines lines(resource(name)); const auto line = lines.next();) {
      if (!line->starts_with("import ")) out.line(*line);
    }
  }
}

/// Writes a JSON string that can neither end a script element nor start a comment in it.
void write_string(std::string_view text, Output& out) {
  const std::string json = json_string(text);
  for (std::string_view rest = json; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t c = take_code_point(rest);
    if (c == '<' || c == U'\u2028' || c == U'\u2029') {
      out.print("\\u{:04x}", std::uint32_t{c});
    } else {
      out.write(before.substr(0, before.size() - rest.size()));
    }
  }
}

/// The file's name without its folders, which a published page should not give away.
std::string title_of(const Tree& tree) {
  if (tree.name() == "(stdin)") return {};
  return printable(std::filesystem::path(tree.name()).filename().string());
}

/// Writes the `Rules` of game.js and the `Outline` of tree.js.
void write_data(const Tree& tree, const WriteOptions& options, Output& out) {
  out.print(R"({{"rules":{{"limit":{},"isGuide":{}}},"outline":{{"isPlain":{},"name":)",
            options.is_guide ? 0 : options.limit.value_or(default_limit), options.is_guide,
            tree.kind() == Kind::plain);
  write_string(title_of(tree), out);
  out.write(",\n\"texts\":[\n");
  walk(tree, [&](NodeId id, std::size_t) {
    if (id != tree.root()) out.line(",");
    write_string(tree.text(id), out);
  });
  out.write("],\n\"depths\":[");
  walk(tree, [&](NodeId id, std::size_t depth) {
    out.print("{}{}", id == tree.root() ? "" : ",", depth);
  });
  out.line("]}}");
}

/// Only the template is searched for placeholders, so no text of the tree can pass for one.
void write(const Tree& tree, const WriteOptions& options, Output& out) {
  for (Lines lines(resource("page/page.html")); const auto line = lines.next();) {
    if (*line == "{{style}}") {
      out.write(resource("page/page.css"));
    } else if (*line == "{{data}}") {
      write_data(tree, options, out);
    } else if (*line == "{{script}}") {
      write_script(out);
    } else {
      out.line(*line);
    }
  }
}

}  // namespace

extern const Format format{.name = "html", .write = write, .takes = {.rules = true}};

}  // namespace parlor::tree::html_format
