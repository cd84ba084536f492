// One a/b/c a line, as find(1) and git ls-files print them.
#include <algorithm>
#include <deque>

#include "parlor/io/decoder.hpp"
#include "parlor/io/limits.hpp"
#include "parlor/io/memory.hpp"
#include "parlor/text/ansi.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/outline.hpp"
#include "parlor/tree/syntax/path_list.hpp"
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

/// A backslash, in a list like that of `dir /s /b`.
std::string separator_of(const Source& source) {
  const std::string_view text = trim_left(source.text);
  const bool is_windows =
      text.starts_with(".\\") || (text.size() > 1 && text.substr(1).starts_with(":\\"));
  return is_windows && !contains(text, '/') ? "\\" : "/";
}

/// Words without a slash, and then a blank line, are no path.
std::size_t find_start(const Source& source) {
  Lines lines = source.lines();
  const std::string_view first = trim(lines.next_filled().value_or(""));
  const bool is_prose = contains(first, ' ') && !contains(first, '/') &&
                        trim(lines.next().value_or("")).empty() && contains(lines.rest(), '/') &&
                        !contains(source.text, '\0') && !has_sizes(source);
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

/// The lines or records that are not blank, as they stand.
std::vector<Path> split(const Source& source, char end) {
  std::vector<Path> paths;
  reserve_mapped(paths, std::min(count_byte(source.text, end) + 1, limits::tree_nodes));
  std::size_t number = source.first_line;
  for (std::string_view rest = source.text; !rest.empty(); ++number) {
    const std::string_view line = take_until(rest, end);
    if (!trim_left(line).empty()) paths.push_back({line, number});
  }
  return paths;
}

/// Adds the paths, and gives a copy of the tree in which the node of each one shows its size.
Tree with_sizes(Tree& tree, std::vector<Path> paths, std::span<const std::string_view> sizes,
                std::string_view separator) {
  std::vector<std::size_t> numbers(paths.back().line + 1);  // Of the path on each line.
  for (std::size_t at = 0; at < paths.size(); ++at) numbers[paths[at].line] = at;
  std::vector<std::pair<NodeId, std::size_t>> ends;
  add_paths(tree, std::move(paths), separator,
            [&](NodeId id, std::size_t line) { ends.emplace_back(id, numbers[line]); });
  std::ranges::sort(ends);

  Tree sized(tree.name(), Kind::plain);
  auto end = ends.begin();
  for (NodeId id = 0; id < tree.size(); ++id) {
    std::vector<std::string> own;
    for (; end != ends.end() && end->first == id; ++end) {
      own.push_back(join(split_words(sizes[end->second], " \t"), " "));
    }
    std::string text(tree.text(id));
    if (!own.empty()) text.append(" (").append(join(own, ", ")).append(")");
    sized.append(tree.parent(id), sized.add(text, tree.place(id).line));
  }
  return sized;
}

Tree read_any(const Source& source, std::string_view separator, const ReadOptions& options) {
  std::vector<Path> paths = split(source, options.has_nuls ? '\0' : '\n');
  const std::vector<std::string_view> sizes = take_sizes(paths);
  bool are_all_absolute = separator == "/";
  std::deque<std::string> unquoted;
  for (auto& [path, line] : paths) {
    path = trim(path);
    if (is_quoted(path) && !options.has_nuls) {
      path = unquoted.emplace_back(unquote(path, {source.name, line}, options.warn));
    }
    are_all_absolute = are_all_absolute && path.starts_with('/');
  }
  Tree tree(std::string(source.name), Kind::plain);
  tree.reserve(paths.size() * 3 / 2, source.text.size() / 2);
  tree.append(no_node, tree.add(are_all_absolute ? "/" : ".", source.first_line));
  if (!sizes.empty()) return with_sizes(tree, std::move(paths), sizes, separator);
  add_paths(tree, std::move(paths), separator);
  return tree;
}

Tree read_plain(const Source& source, const ReadOptions& options) {
  if (!options.is_format_named) warn_of_questions(source, options.warn);
  if (options.has_nuls && options.warn && !contains(source.text, '\0') &&
      contains(trim(source.text), '\n')) {
    options.warn({source.name}, "there is no NUL, so all the lines are one path; try without -0");
  }
  const std::string separator = options.separator.value_or(separator_of(source));
  if (separator.empty()) throw Error("paths cannot be split at an empty text");

  const bool is_usual = separator == "/" && !options.has_nuls && !has_sizes(source);
  std::optional<Tree> tree = is_usual ? read_grouped_paths(source) : std::nullopt;
  if (!tree) tree = read_any(source, separator, options);
  if (!options.is_format_named) outline::warn_of_forks(source, *tree, options.warn);
  return std::move(*tree);
}

Tree read(const Source& source, const ReadOptions& options) {
  if (!has_colors(source.text)) return read_plain(source, options);
  return read_plain({source.name, without_colors(source.text), source.first_line}, options);
}

}  // namespace

extern const Format format{
    .name = "paths",
    .is_plausible = [](const Source&) { return true; },
    .read = read,
    .find_start = find_start,
    .is_bare = [](const Source& source, const Tree&) { return !has_colors(source.text); },
};

}  // namespace parlor::tree::paths_format
