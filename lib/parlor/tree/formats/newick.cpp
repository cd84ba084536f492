// Phylogenetic trees: (A:0.1,(B,C)D:0.2)E; with a node's name and branch length after its children.
//
// Underscores stay, though the standard reads them as blanks: programs write names as they got
// them, and that is how people search for them. NEXUS holds such trees among other commands.
#include <algorithm>
#include <map>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/tree/recognition/claim.hpp"
#include "parlor/tree/writers/losses.hpp"
#include "parlor/tree/writers/names.hpp"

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

  /// A word of NEXUS, or one mark of its punctuation.
  std::string take_word() {
    if (contains("'\"", peek())) return take_name();
    return std::string(take(std::max<std::size_t>(1, rest_.find_first_of(" \t\n,;=[("))));
  }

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

/// Whether it is nothing but trees that end in a semicolon.
bool is_whole(const Source& source) {
  try {
    // A comment is looked for only in the head, since all of a JSON array would pass for one.
    if (Scanner({source.name, head_of(source.text)}).peek() != '(') return false;
    Scanner scanner(source);
    for (std::size_t depth = 0; scanner.peek() != '\0';) {
      if (scanner.skip('(')) {
        ++depth;
      } else if (depth == 0 || scanner.skip(';')) {
        return false;
      } else if (scanner.skip(')')) {
        if (--depth > 0) continue;
        const std::size_t line = scanner.place().line;
        const bool has_label = !scanner.take_name().append(scanner.take_length()).empty();
        if (has_label && scanner.place().line > line + 2) return false;
        if (!scanner.skip(';')) return false;
        if (scanner.peek() == '\0') return true;
      } else if (!scanner.skip(',')) {
        scanner.take_name();
        scanner.take_length();
      }
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a quote or a comment is left open.
  }
  return false;
}

Claim probe(const Profile& profile) {
  const Source& source = profile.source;
  if (is_nexus(source)) return {Strength::confirmed, "it starts with #NEXUS"};
  if (is_whole(source)) return {Strength::ended_brackets, "it is brackets that end in a semicolon"};
  const std::string_view text = trim(source.text);
  if (text.starts_with('(') && text.ends_with(");") && contains(text, ',') &&
      std::ranges::count(text, '(') != std::ranges::count(text, ')')) {
    return {Strength::unclosed, "it ends as Newick does, though its brackets do not match"};
  }
  return {};
}

/// The names that NEXUS gives to the numbers in its trees.
using Translation = std::map<std::string, std::string>;

NodeId take_node(Scanner& scanner, Tree& tree, const Translation& names = {}) {
  scanner.peek();
  const std::size_t line = scanner.place().line;
  std::string name = scanner.take_name();
  if (const auto found = names.find(name); found != names.end()) name = found->second;
  const std::string length = scanner.take_length();
  return tree.add_parts(
      {name.empty() ? "*" : std::string_view(name), length, Decimal::parse(length)}, line);
}

void read_one(Scanner& scanner, Tree& tree, const Translation& names = {}) {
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
    orphans.push_back(take_node(scanner, tree, names));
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

/// Reads the commands TRANSLATE and TREE, and passes over the others.
void read_nexus(Scanner& scanner, Tree& tree) {
  Translation names;
  scanner.take_word();
  while (scanner.peek() != '\0') {
    const std::string command = ascii_lower(scanner.take_word());
    if (command == "end") names.clear();
    while (command != ";" && scanner.peek() != '\0' && !scanner.skip(';')) {
      const std::string word = scanner.take_word();
      if (command == "translate" && word != ",") names[word] = scanner.take_word();
      if ((command != "tree" && command != "utree") || word != "=") continue;
      read_one(scanner, tree, names);
      break;
    }
  }
  if (tree.empty()) throw Error(Place{tree.name()}, "the NEXUS file has no tree");
}

Tree read(const Source& source, const ReadOptions& /*options*/) {
  Tree tree(std::string(source.name), Kind::plain);
  Scanner scanner(source);
  if (is_nexus(source)) read_nexus(scanner, tree);
  while (scanner.peek() != '\0') read_one(scanner, tree);
  return tree;
}

/// An underscore is quoted too, so that no program reads it as a blank.
void write_name(std::string_view name, Output& out) {
  if (name == "*") return;
  const bool is_bare = is_printable(name) && trim(name) == name &&
                       name.find_first_of(" _()[]{}'\":;,=#\\") == name.npos;
  out.write_verbatim(is_bare ? std::string(name) : "'" + replace_all(name, '\'', "''") + "'");
}

/// A length keeps its spelling if it has too many digits for a `Decimal`, or further fields.
std::string length_of(const Parts& parts) {
  const bool is_figures = parts.value.find_first_not_of("0123456789.eE+-:") == parts.value.npos;
  if (is_figures && (!parts.number || Decimal::parse(parts.value) == parts.number))
    return std::string(parts.value);
  return parts.number && !parts.value.empty() ? parts.number->text() : "";
}

void write(const Tree& tree, const WriteOptions& options, Output& out) {
  Losses losses(tree, options.warn);
  const auto enter = [&](NodeId id, std::size_t /*depth*/) {
    if (!tree.is_leaf(id)) out.put('(');
  };
  walk(tree, enter, [&](NodeId id, std::size_t depth) {
    const Parts parts = tree.parts(id);
    const std::string name = name_with_answer(tree, id);
    const std::string length = length_of(parts);
    if (name.empty() || contains(name, '\r') || contains(name, '\0'))
      losses.add(id, "will not read back from Newick as it is spelled");
    if (length.empty() && !parts.value.empty())
      losses.add(id, "has a value that is no number, which Newick cannot hold");
    if (!parts.note.empty()) losses.add(id, "has a note, which Newick cannot hold");

    if (!tree.is_leaf(id)) out.put(')');
    write_name(name, out);
    if (!length.empty()) out.print(":{}", length);
    if (depth == 0) return out.line(";");
    if (tree.next_sibling(id) != no_node) out.put(',');
  });
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "newick",
    .read = read,
    .write = write,
    .takes = {.part = true},
});

}  // namespace parlor::tree::newick_format
