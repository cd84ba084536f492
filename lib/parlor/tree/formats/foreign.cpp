// Text that is about a tree but would be misread as one. It is refused by name, with a way that
// works.
#include "parlor/text/ansi.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/outline.hpp"
#include "parlor/tree/syntax/outline_line.hpp"

namespace parlor::tree::foreign_format {
namespace {

/// The text from its first line that is no comment, code fence or front matter.
std::string_view from_first_statement(std::string_view text) {
  const bool has_sections = contains(text, "\n## ");
  for (text = trim_left(text); !text.empty(); text = trim_left(text)) {
    std::string_view end = "\n";
    if (text.starts_with("/*")) {
      end = "*/";
    } else if (text.starts_with("---\n")) {
      end = "\n---";
    } else if (!text.starts_with("//") && !text.starts_with("%%") &&
               (has_sections || !(text.starts_with('#') || text.starts_with("```")))) {
      break;
    }
    const std::size_t at = text.find(end);
    text = at == text.npos ? "" : text.substr(at + end.size());
  }
  return text;
}

bool is_dot(std::string_view text) {
  const std::size_t brace = text.find('{');
  if (brace == text.npos) return false;
  const std::string head = ascii_lower(trim(text.substr(0, brace)));
  std::string_view name = head;
  consume(name, "strict ");
  if (!consume(name, "digraph") && !consume(name, "graph")) return false;
  if (name.empty()) return contains(text.substr(0, brace + 2), ' ') || contains(text, "->");
  if (!contains(" \t\"", name.front()) || contains(name, '\n')) return false;
  name = trim(name);
  return name.starts_with('"') || name.find_first_of(" /") == name.npos;
}

bool is_mermaid(std::string_view text) {
  const auto words = split_words(take_until(text, '\n'), " \t;");
  if (words.empty() || (words[0] != "flowchart" && words[0] != "graph")) return false;
  if (words.size() == 1) return contains(text, "-->");
  return words[1] == "TD" || words[1] == "TB" || words[1] == "BT" || words[1] == "LR" ||
         words[1] == "RL";
}

/// Whether it starts like "drwxr-xr-x ", which may end in a sign for further attributes.
bool starts_with_mode(std::string_view line) {
  constexpr std::size_t size = 10;
  return line.size() > size && contains("-dlhbcps", line.front()) &&
         line.find_first_not_of("-rwxsStT", 1) == size && contains(" .+@", line[size]);
}

/// The first entry, if most lines are those of a long listing, and it has no drawing beside it.
std::optional<std::string_view> find_long_entry(std::string_view text) {
  constexpr std::size_t sample = 20;
  std::optional<std::string_view> first;
  std::size_t entries = 0;
  std::size_t others = 0;
  for (Lines lines(text); const auto line = lines.next_filled();) {
    if (starts_with_mode(*line)) {
      if (outline::find_inner_fork(*line)) return std::nullopt;
      if (entries++ == 0) first = line;
    } else if (!line->starts_with("total ") && !line->ends_with(':')) {
      ++others;
    }
    if (entries + others == sample) break;
  }
  return entries > others ? first : std::nullopt;
}

/// Each folder's names stand under its path and a colon. BSD leaves out the first of these lines.
bool is_recursive_listing(std::string_view text) {
  if (!contains(text, ":\n") && !text.ends_with(':')) return false;
  Lines lines(text);
  std::string_view top = lines.next_filled().value_or("");
  if (top == ".:") return !lines.next_filled().value_or("").starts_with(' ');
  top = top.ends_with(':') ? top.substr(0, top.find_last_not_of(":/") + 1) : ".";
  bool is_after_gap = false;
  while (auto line = lines.next()) {
    const bool is_gap = line->empty();
    if (is_after_gap && line->ends_with(':') && consume(*line, top) && line->starts_with('/')) {
      return true;
    }
    if (line->starts_with(' ')) return false;
    is_after_gap = is_gap;
  }
  return false;
}

/// Commits are stars, and a line of only strokes leads from a merge to its two parents.
bool is_commit_graph(std::string_view text) {
  if (!text.starts_with("* ")) return false;
  for (Lines lines(text); const auto line = lines.next();) {
    if (trim_right(*line) == "|/" || trim_right(*line) == "|\\") return true;
  }
  return false;
}

/// What the text is and what to do instead, or nothing.
std::string_view refusal_of(const Source& source) {
  const std::string head = without_colors(outline::head_of(source.text));
  const std::string_view statement = from_first_statement(head);
  if (is_mermaid(statement)) {
    return "a Mermaid flowchart, which is not read; with one arrow a line, try: "
           R"(sed -nE 's/^ *(\w+).*--> *(\|.*\|)? *(\w+).*/\1 \3/p' FILE | treeprint --from pairs)";
  }
  if (is_dot(statement)) {
    return "a Graphviz DOT graph, which is not read; try: "
           R"(gvpr 'E{printf("%s\t%s\n", tail.name, head.name)}' FILE | treeprint --from pairs)";
  }
  if (is_recursive_listing(head)) {
    return "a listing from ls -R, which is not read; try: find . | treeprint";
  }
  if (is_commit_graph(head)) {
    return "a graph from git log, which is no tree; for each commit under its first parent, try: "
           "git log --min-parents=1 --format='%p %h' | awk '{print $1, $NF}' | "
           "treeprint --from pairs";
  }
  const auto entry = find_long_entry(head);
  if (!entry) return {};
  const auto fields = split_words(*entry, " ");
  return fields.size() > 1 && contains(fields[1], '/')
             ? "a listing from tar -tv, which is not read; try: tar -tf ARCHIVE | treeprint"
             : "a listing from ls -l, which is not read; try: find . | treeprint";
}

/// Asked before all else, since the lines of a listing may pass for paths or for a table.
bool is_foreign(const Source& source) {
  return !refusal_of(source).empty() &&
         !(has_ending(source, {".md", ".markdown"}) && trim_left(source.text).starts_with('#'));
}

Tree refuse(const Source& source, const ReadOptions& /*options*/) {
  throw Error(Place{source.name}, "this is {}", refusal_of(source));
}

}  // namespace

extern const Format format{
    .name = "foreign",
    .read = refuse,
    .is_offered = false,
    .is_named = is_foreign,
};

}  // namespace parlor::tree::foreign_format
