// Phylogenetic trees: (A:0.1,(B,C)D:0.2)E; with a node's name and branch length after its children.
//
// Underscores stay, though the standard reads them as blanks: programs write names as they got
// them, and that is how people search for them.
#include <algorithm>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/path_list.hpp"

namespace parlor::tree::newick_format {
namespace {

class Scanner {
 public:
  explicit Scanner(const Source& source)
      : rest_(source.text), place_{source.name, source.first_line} {}

  Place place() const { return place_; }

  /// The next character that is no blank and in no comment, or NUL at the end.
  char peek() {
    for (;;) {
      take(rest_.size() - trim_left(rest_).size());
      if (!rest_.starts_with('[')) return rest_.empty() ? '\0' : rest_.front();
      skip_comment();
    }
  }

  bool skip(char c) { return peek() == c && !take(1).empty(); }

  std::string take_name() {
    const char mark = peek();
    if (mark != '\'' && mark != '"') return take_bare("(),:;[");
    const Place start = place_;
    std::string name;
    while (rest_.starts_with(mark)) {  // Within the name it is doubled.
      const std::size_t end = rest_.find(mark, 1);
      if (end == rest_.npos) throw Error(start, "a quote opens here and never closes");
      name += take(end + 1).substr(1);
    }
    name.pop_back();
    return name;
  }

  /// Extended Newick has further fields after the length, each behind a colon.
  std::string take_length() { return skip(':') && peek() != '\0' ? take_bare("(),;[") : ""; }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(part.size());
    place_.line += count_byte(part, '\n');
    return part;
  }

  // Some programs break their lines anywhere.
  std::string take_bare(std::string_view ends) {
    return replace_all(trim(take(rest_.find_first_of(ends))), '\n', "");
  }

  void skip_comment() {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < rest_.size(); ++at) {
      if (rest_[at] == '[') ++depth;
      if (rest_[at] != ']' || --depth > 0) continue;
      take(at + 1);
      return;
    }
    throw Error(place_, "a comment opens here and never closes");
  }

  std::string_view rest_;
  Place place_;
};

bool is_nexus(const Source& source) {
  return equals_any_case(trim_left(source.text).substr(0, 6), "#nexus");
}

/// A tree with too few or too many brackets counts, so that it gets an error and no drawing.
bool is_plausible(const Source& source) {
  try {
    Scanner scanner(source);
    if (scanner.peek() != '(') return false;
    for (std::size_t depth = 0; scanner.peek() != '\0';) {
      if (scanner.skip('(')) {
        ++depth;
      } else if (depth == 0) {
        return false;
      } else if (scanner.skip(')')) {
        if (--depth > 0) continue;
        const std::size_t line = scanner.place().line;
        const bool has_label = !scanner.take_name().append(scanner.take_length()).empty();
        if (has_label && scanner.place().line > line + 2) return false;
        if (!scanner.skip(';')) break;
        if (scanner.peek() == '\0') return true;
      } else if (scanner.skip(';')) {
        break;
      } else if (!scanner.skip(',')) {
        scanner.take_name();
        scanner.take_length();
      }
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its ends decide, below.
  }
  const std::string_view text = trim(source.text);
  return text.starts_with('(') && text.ends_with(");") && contains(text, ',') &&
         std::ranges::count(text, '(') != std::ranges::count(text, ')') && !is_mostly_paths(source);
}

NodeId take_node(Scanner& scanner, Tree& tree) {
  scanner.peek();
  const std::size_t line = scanner.place().line;
  std::string text = scanner.take_name();
  if (text.empty()) text = "*";
  const std::string length = scanner.take_length();
  if (!length.empty()) text.append(" (").append(length).append(")");
  return tree.add(text, line);
}

void read_one(Scanner& scanner, Tree& tree) {
  struct Open {
    /// Where its children start among the `orphans`.
    std::size_t first;
    Place place;
  };
  std::vector<Open> stack;
  std::vector<NodeId> orphans;
  do {
    while (scanner.skip('(')) {
      stack.push_back({orphans.size(), scanner.place()});
      check_depth(stack.size(), scanner.place());
    }
    orphans.push_back(take_node(scanner, tree));
    for (; !stack.empty() && scanner.skip(')'); stack.pop_back()) {
      const NodeId node = take_node(scanner, tree);
      for (const NodeId child : std::span(orphans).subspan(stack.back().first)) {
        tree.append(node, child);
      }
      orphans.resize(stack.back().first);
      orphans.push_back(node);
    }
  } while (!stack.empty() && scanner.skip(','));

  const char next = scanner.peek();
  if (next != ';' && next != '\0') {
    throw Error(scanner.place(), "{} is due here; a name with brackets or commas needs quotes",
                stack.empty() ? "the ; that ends the tree" : "a comma or a closing bracket");
  }
  if (!stack.empty()) throw Error(stack.back().place, "a bracket opens here and never closes");
  scanner.skip(';');
  tree.append(no_node, orphans.front());
}

Tree read(const Source& source, const ReadOptions& /*options*/) {
  if (is_nexus(source)) {
    throw Error(Place{source.name},
                "NEXUS is not read; take out its Newick trees with: grep -iw tree | "
                "grep -o '(.*;' | treeprint");
  }
  Tree tree(std::string(source.name), Kind::plain);
  for (Scanner scanner(source); scanner.peek() != '\0';) read_one(scanner, tree);
  return tree;
}

}  // namespace

extern const Format format{
    .name = "newick", .is_marked = is_nexus, .is_plausible = is_plausible, .read = read};

}  // namespace parlor::tree::newick_format
