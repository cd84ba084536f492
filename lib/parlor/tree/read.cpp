#include "parlor/tree/read.hpp"

#include "parlor/io/resource.hpp"
#include "parlor/tree/syntax/title.hpp"
#include "parlor/tree/table/read_table.hpp"

namespace parlor::tree {
namespace {

/// The first format that passes its own `test`; only `from` is asked, if there is one.
const Format* first_that(Format::Test Format::* test, const Source& source, const Format* from) {
  for (const Format* format : formats()) {
    const bool is_asked = (from == nullptr || from == format) && format->*test != nullptr;
    if (is_asked && (format->*test)(source)) return format;
  }
  return nullptr;
}

/// `text` without the fence that closes a Markdown code block at its end.
std::string_view without_fence(std::string_view text) {
  constexpr std::string_view fence = "\n```";
  const std::string_view trimmed = trim_right(text);
  return trimmed.ends_with(fence) ? trimmed.substr(0, trimmed.size() - fence.size()) : text;
}

/// The first marks of a format that stand below a few other lines.
std::optional<Recognized> find_below_title(const Source& source, const Format* from) {
  Lines lines = source.lines();
  for (std::size_t count = 0; count < longest_title && lines.next_filled(); ++count) {
    const Source below{source.name, without_fence(lines.rest()), lines.number() + 1};
    if (const Format* format = first_that(&Format::is_marked, below, from)) {
      return Recognized{format, below};
    }
  }
  return std::nullopt;
}

/// Marks below a title count only if a real tree follows, since an outline may hold "Leaf" too.
bool is_whole_tree(const Recognized& found, const ReadOptions& options) {
  try {
    return found.format->read(found.source, {options.first}).size() >= 3;
  } catch (const Error& error) {
    if (options.warn && contains(found.source.text, '?')) {
      options.warn({found.source.name, found.source.first_line},
                   fmt::format("this looks like a tree in the {} format, but is not read as one "
                               "({}); try --from",
                               found.format->name, error.what()));
    }
    return false;
  }
}

}  // namespace

Recognized recognize(const Document& document, const Format* from, const ReadOptions& options) {
  const Source source{document.name(), document.text()};
  if (const Format* format = first_that(&Format::is_marked, source, from)) return {format, source};

  const Format* fallback = from != nullptr ? from : first_that(&Format::is_plausible, source, from);
  const bool must_be_marked = fallback->is_plausible == nullptr;
  const auto found = find_below_title(source, from);
  if (found && (must_be_marked || is_whole_tree(*found, options))) {
    warn_of_title(source, options.warn);
    return *found;
  }
  return {fallback, source};
}

Tree read_tree(const Document& document, const Format* from, const ReadOptions& options) {
  if (trim_left(document.text()).empty()) return Tree(document.name(), Kind::plain);
  const auto [format, source] = recognize(document, from, options);
  return format->read(source, options);
}

std::optional<Table> table_in(const Document& document, const Format* from,
                              const ReadOptions& options) {
  const auto [format, source] = recognize(document, from, {options.first});
  if (format->name != "table") return std::nullopt;
  return read_table(source, options.warn);
}

Document sample(std::string_view name) {
  const std::string file = fmt::format("samples/{}.{}", name, name == "animals" ? "csv" : "txt");
  return {std::string(name), std::string(resource(file))};
}

}  // namespace parlor::tree
