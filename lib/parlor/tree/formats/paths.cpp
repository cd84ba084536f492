// One a/b/c a line, as find(1) and git ls-files print them.
#include <algorithm>
#include <deque>

#include "parlor/io/decoder.hpp"
#include "parlor/io/limits.hpp"
#include "parlor/io/memory.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/outline_reader.hpp"
#include "parlor/tree/syntax/path_tree.hpp"

namespace parlor::tree::paths_format {
namespace {

bool is_quoted(std::string_view line) {
  return line.size() >= 2 && line.starts_with('"') && line.ends_with('"');
}

/// Undoes the C-style quoting that git gives to unusual names.
std::string unquote(std::string_view line, Place place, const Warn& warn) {
  constexpr std::string_view letters = "abtnvfr";  // They stand for 7 to 13.
  std::string bytes;
  for (std::string_view rest = line.substr(1, line.size() - 2); !rest.empty();) {
    const bool is_escape = rest.size() > 1 && consume(rest, "\\");
    const auto octal =
        is_escape && rest.size() >= 3 ? parse_number(rest.substr(0, 3), 8) : std::nullopt;
    const auto letter = is_escape ? letters.find(rest.front()) : letters.npos;
    if (octal) {
      bytes += static_cast<char>(*octal);
    } else {
      bytes += letter == letters.npos ? rest.front() : static_cast<char>('\a' + letter);
    }
    rest.remove_prefix(octal ? 3 : 1);
  }
  if (contains(bytes, '\0')) throw Error(place, "a path holds \\000, so it is not text");
  return decode_argument(bytes, [&](Place, std::string_view text) {
    if (warn) warn(place, text);
  });
}

bool is_absolute(std::string_view line) { return line.starts_with(is_quoted(line) ? "\"/" : "/"); }

bool are_all_absolute(Lines lines) {
  while (const auto line = lines.next_filled()) {
    if (!is_absolute(trim(*line))) return false;
  }
  return true;
}

/// A backslash, in a list like that of `dir /s /b`.
char separator_of(const Source& source) {
  const std::string_view text = trim_left(source.text);
  const bool is_windows =
      text.starts_with(".\\") || (text.size() > 1 && text.substr(1).starts_with(":\\"));
  return is_windows && !contains(text, '/') ? '\\' : '/';
}

/// Words without a slash, and then a blank line, are no path.
std::size_t find_start(const Source& source) {
  Lines lines = source.lines();
  const std::string_view first = trim(lines.next_filled().value_or(""));
  const bool is_prose = contains(first, ' ') && !contains(first, '/') &&
                        trim(lines.next().value_or("")).empty() && contains(lines.rest(), '/');
  return is_prose ? lines.number() + 1 : source.first_line;
}

void warn_of_questions(const Source& source, const Warn& warn) {
  if (!warn || !contains(source.text, '?')) return;
  const bool has_paths = contains(source.text, '/');
  for (Lines lines = source.lines(); const auto line = lines.next();) {
    if (has_paths ? !trim(*line).ends_with('?') : !contains(*line, '?')) continue;
    warn({source.name, lines.number()},
         "this looks like a question, but the file is read as a list of paths; try --from");
    return;
  }
}

Tree read(const Source& source, const ReadOptions& options) {
  if (!options.is_format_named) warn_of_questions(source, options.warn);
  Lines lines = source.lines();
  Tree tree(std::string(source.name), Kind::plain);
  const std::size_t count = count_byte(source.text, '\n') + 1;
  tree.reserve(count * 3 / 2, source.text.size() / 2);
  tree.append(no_node, tree.add(are_all_absolute(lines) ? "/" : ".", source.first_line));

  std::vector<Path> paths;
  reserve_mapped(paths, std::min(count, limits::tree_nodes));
  std::deque<std::string> unquoted;
  while (const auto line = lines.next_filled()) {
    std::string_view path = trim(*line);
    if (is_quoted(path)) {
      path = unquoted.emplace_back(unquote(path, {source.name, lines.number()}, options.warn));
    }
    paths.push_back({path, lines.number()});
  }
  add_paths(tree, std::move(paths), separator_of(source));
  if (!options.is_format_named) outline::warn_of_forks(source, tree, options.warn);
  return tree;
}

}  // namespace

extern const Format format{
    .name = "paths",
    .is_plausible = [](const Source&) { return true; },
    .read = read,
    .find_start = find_start,
    .is_bare = [](const Source&, const Tree&) { return true; },
};

}  // namespace parlor::tree::paths_format
