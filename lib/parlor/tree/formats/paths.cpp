// One a/b/c a line, as find(1) and git ls-files print them.
#include <algorithm>
#include <functional>

#include "parlor/io/decoder.hpp"
#include "parlor/tree/syntax/title.hpp"

namespace parlor::tree {
namespace {

/// Finds a child by its name in constant time, however many siblings it has.
class ChildIndex {
 public:
  explicit ChildIndex(Tree& tree) : tree_(tree) {}

  NodeId find_or_add(NodeId parent, std::string_view name, std::size_t line) {
    if (2 * tree_.size() > slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(
        (std::hash<std::string_view>()(name) + parent) * 0x9E3779B97F4A7C15 >> 32);
    Slot& slot = probe(
        hash, [&](NodeId id) { return tree_.parent(id) == parent && tree_.text(id) == name; });
    if (slot.id == no_node) {
      slot = {hash, tree_.add(name, line)};
      tree_.append(parent, slot.id);
    }
    return slot.id;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    NodeId id = no_node;
  };

  // At most half of the slots are taken, so the search ends.
  template <class Predicate>
  Slot& probe(std::uint32_t hash, Predicate is_wanted) {
    for (std::size_t at = hash;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.id == no_node || (slot.hash == hash && is_wanted(slot.id))) return slot;
    }
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.id != no_node) probe(slot.hash, [](NodeId) { return false; }) = slot;
    }
  }

  Tree& tree_;
  std::vector<Slot> slots_ = std::vector<Slot>(64);
};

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

/// The lines below a title: words without a slash, and then a blank line.
Lines below_title(const Source& source, const Warn& warn) {
  Lines lines = source.lines();
  const std::string_view first = trim(lines.next_filled().value_or(""));
  const bool is_title = contains(first, ' ') && !contains(first, '/') &&
                        trim(lines.next().value_or("")).empty() && contains(lines.rest(), '/');
  if (!is_title) return source.lines();
  warn_of_title(source, warn);
  return lines;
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
  Lines lines = below_title(source, options.warn);
  const char separator = separator_of(source);
  const bool is_rooted = are_all_absolute(lines);

  Tree tree(std::string(source.name), Kind::plain);
  tree.append(no_node, tree.add(is_rooted ? "/" : ".", source.first_line));
  ChildIndex index(tree);
  std::vector<NodeId> way{tree.root()};  // To the previous path, which the next often shares.
  std::string unquoted;
  while (const auto line = lines.next_filled()) {
    const Place place{source.name, lines.number()};
    std::size_t depth = 0;
    const auto descend = [&](std::string_view name) {
      if (++depth < way.size() && tree.text(way[depth]) == name) return;
      check_depth(depth, place);
      way.resize(depth);
      way.push_back(index.find_or_add(way.back(), name, place.line));
    };
    std::string_view path = trim(*line);
    if (is_quoted(path)) path = unquoted = unquote(path, place, options.warn);
    if (!is_rooted && path.starts_with('/')) descend("/");
    while (!path.empty()) {
      const std::string_view name = trim(take_until(path, separator));
      if (!name.empty() && name != ".") descend(name);
    }
  }
  return tree;
}

}  // namespace

extern const Format paths_format{
    .name = "paths",
    .is_plausible = [](const Source&) { return true; },
    .read = read,
};

}  // namespace parlor::tree
