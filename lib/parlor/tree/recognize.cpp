// The order of recognition, and its reasons. Within each step, formats are asked in the order of
// formats/list.inc, and the first that says yes is taken.
//
// 1. The name. Whoever calls a file x.csv or x.md knows more than its first line can tell.
// 2. Marks at the start, such as a brace or a tag. A text that has them and then fails is a broken
//    file of that format, and an error serves its author better than a drawing of its syntax.
// 3. Options such as --parent, which would mean nothing to another format. Only marks come before
//    --scale, since it tells which kind of sheet a .csv is.
// 4. Marks below a title.
// 5. What is plausible for the whole text: a table, or nesting. Paths take whatever is left.
//
// A file may have any name, so marks and nesting do not count in a few odd lines of what is
// otherwise a list of paths.
//
// A title is a few lines above a whole tree. If marks stand below it, the tree is read to see that
// it is whole, since an outline may hold a line like "Leaf" too. A format without marks says where
// its tree would start. The fence of a Markdown code block opens as a title, and closes the text.
#include "parlor/tree/recognize.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "parlor/io/limits.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/syntax/path_list.hpp"

namespace parlor::tree {
namespace {

/// The first format that passes its own `test`; only `from` is asked, if there is one.
const Format* first_that(Format::Test Format::* test, const Source& source, const Format* from) {
  for (const Format* format :
       from != nullptr ? std::span<const Format* const>(&from, 1) : formats()) {
    if (format->*test != nullptr && (format->*test)(source)) return format;
  }
  return nullptr;
}

const Format* first_asked_for(const Source& source, const Keys& keys) {
  for (const Format* format : formats()) {
    if (format->is_asked_for != nullptr && format->is_asked_for(source, keys)) return format;
  }
  return nullptr;
}

const Format* first_that_holds_tables() {
  return *std::ranges::find_if(formats(), [](auto* one) { return one->read_table != nullptr; });
}

const Format& most_plausible(const Source& source) {
  if (has_sizes(source)) return path_format();  // Their padding is no nesting.
  const Format& format = *first_that(&Format::is_plausible, source, nullptr);
  return &format == &drawing_format() && is_mostly_paths(source) ? path_format() : format;
}

std::string_view without_closing_fence(std::string_view text) {
  constexpr std::string_view fence = "\n```";
  const std::string_view trimmed = trim_right(text);
  return trimmed.ends_with(fence) ? trimmed.substr(0, trimmed.size() - fence.size()) : text;
}

/// What stands below a title of one line, of two lines, and so on.
std::vector<Source> bodies_of(const Source& source) {
  std::vector<Source> bodies;
  for (Lines lines = source.lines(); bodies.size() < limits::title_lines && lines.next_filled();) {
    bodies.push_back({source.name, without_closing_fence(lines.rest()), lines.number() + 1});
  }
  return bodies;
}

std::size_t first_filled_line(const Source& source) {
  Lines lines = source.lines();
  lines.next_filled();
  return lines.number();
}

void warn_of_title(const Source& source, const Warn& warn) {
  const std::string title = quote(trim(source.lines().next_filled().value_or("")));
  if (warn) warn({source.name, first_filled_line(source)}, "skipped the title " + title);
}

/// The tree below the title of `source`, if it is a whole one. Warnings wait until that is known.
std::optional<Tree> read_if_whole(const Source& source, const Recognized& below,
                                  const ReadOptions& options) {
  std::vector<std::pair<std::size_t, std::string>> warnings;
  ReadOptions trial = options;
  trial.warn = [&](Place place, std::string_view text) { warnings.emplace_back(place.line, text); };
  try {
    Tree tree = below.format->read(below.source, trial);
    if (tree.size() < 3) return std::nullopt;
    warn_of_title(source, options.warn);
    for (const auto& [line, text] : warnings) {
      if (options.warn) options.warn({source.name, line}, text);
    }
    return tree;
  } catch (const Error& error) {
    if (options.warn && contains(below.source.text, '?')) {
      options.warn({source.name, below.source.first_line},
                   fmt::format("this looks like a tree in the {} format, but is not read as one "
                               "({}); try --from",
                               below.format->name, error.what()));
    }
    return std::nullopt;
  }
}

/// Steps 1 and 2: the format that the file's name or the start of its text says, if any.
const Format* declared_format(const Source& source, const Format* from,
                              const ReadOptions& options) {
  if (options.scale && from == nullptr && first_that(&Format::is_marked, source, from) == nullptr) {
    return first_that_holds_tables();
  }
  if (const Format* named = first_that(&Format::is_named, source, from)) {
    // A name like x.csv says only that it is a sheet, and options such as --parent say which kind.
    const bool is_open = from == nullptr && named->read_table != nullptr;
    const Format* asked = is_open ? first_asked_for(source, options.keys) : nullptr;
    return asked != nullptr && asked->heeds.parents ? asked : named;
  }
  const Format* marked = first_that(&Format::is_marked, source, from);
  return marked != nullptr && from == nullptr && is_mostly_paths(source) ? nullptr : marked;
}

}  // namespace

Recognition recognize_text(const Source& source, const Format* from, const ReadOptions& options) {
  if (const Format* declared = declared_format(source, from, options)) return {{declared, source}};
  if (from == nullptr) from = first_asked_for(source, options.keys);

  const Format* plausible = from != nullptr ? from : &most_plausible(source);
  const std::vector<Source> bodies = bodies_of(source);
  for (const Source& body : bodies) {
    const Recognized below{first_that(&Format::is_marked, body, from), body};
    if (below.format == nullptr) continue;
    if (from == nullptr && !contains(body.text, '?') && is_mostly_paths(source)) break;
    if (plausible->is_plausible == nullptr) {
      warn_of_title(source, options.warn);
      return {below};
    }
    if (auto tree = read_if_whole(source, below, options)) return {below, std::move(tree)};
    break;
  }

  const std::size_t start = plausible->find_start != nullptr ? plausible->find_start(source) : 0;
  for (const Source& body : bodies) {
    if (start < body.first_line || start > first_filled_line(body)) continue;
    warn_of_title(source, options.warn);
    return {{plausible, body}};
  }
  return {{plausible, source}};
}

}  // namespace parlor::tree
