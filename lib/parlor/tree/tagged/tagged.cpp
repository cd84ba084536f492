#include "parlor/tree/tagged/tagged.hpp"

#include <string>
#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree::tagged {
namespace {

bool consume_separator(std::string_view& rest, char separator) {
  if (separator == ':') {
    rest = trim_left(rest);
    return consume(rest, ":");
  }
  if (trim_left(rest).empty()) return true;
  if (separator == '\t') return contains(rest.substr(0, rest.find_first_not_of(" \t")), '\t');
  return separator == ' ' && trim_left(rest).size() < rest.size();
}

std::string describe_tags(const Dialect& dialect) {
  std::vector<std::string> words;
  for (const Tag& tag : dialect.tags) {
    words.push_back(std::string(tag.word).append(dialect.separator == ':' ? ":" : ""));
  }
  return join(words, " or ").append(dialect.is_text_below ? " alone on a line" : "");
}

class Reader {
 public:
  Reader(const Source& source, const Dialect& dialect, Branch first)
      : lines_(source.lines()), dialect_(dialect), first_(first), tree_(std::string(source.name)) {}

  Tree read() && {
    while (const auto line = next_tag_line(lines_)) {
      if (!tree_.empty() && open_.empty()) {
        throw Error(here(), "{} stands after the end of the tree", quote(trim(*line)));
      }
      read_node(*line);
    }
    if (tree_.empty()) throw Error(here(), "there is no tree, only comments");
    if (!open_.empty()) {
      const Open& question = open_.back();
      throw Error(tree_.place(question.id), "the file ends before the {} branch of {}",
                  name_of(next_branch(question)), quote(tree_.text(question.id)));
    }
    return std::move(tree_);
  }

 private:
  /// A question that still lacks a branch.
  struct Open {
    NodeId id;
    std::size_t depth;
    std::optional<Branch> filled = {};
  };

  Place here() const { return {tree_.name(), lines_.number()}; }
  Branch next_branch(const Open& question) const {
    return question.filled ? other(*question.filled) : first_;
  }

  void read_node(std::string_view line) {
    static constexpr Tag untagged{"", false};
    auto found = match(line, dialect_);
    if (!found && dialect_.has_untagged_guesses) found = {&untagged, line};
    if (!found) {
      throw Error(here(), "expected {}, but found {}", describe_tags(dialect_), quote(trim(line)));
    }
    const Tag& tag = *found->tag;
    const std::string_view text =
        trim(dialect_.is_text_below ? lines_.next_filled().value_or("") : found->rest);
    if (text.empty())
      throw Error(here(), "the {} has no text", tag.is_question ? "question" : "guess");

    const NodeId id = tree_.add(text, lines_.number());
    const std::size_t depth = open_.empty() ? 0 : open_.back().depth + 1;
    check_depth(depth, here());
    if (open_.empty()) {
      if (tag.branch) throw Error(here(), "{}: is a branch, but no question is above it", tag.word);
      tree_.append(no_node, id);
    } else {
      attach(id, tag);
    }
    if (tag.is_question) open_.push_back({id, depth});
  }

  void attach(NodeId id, const Tag& tag) {
    Open& question = open_.back();
    if (!tag.branch && dialect_.tags.back().branch) {
      throw Error(here(), "{}: is for the root; a branch starts with Y or N", tag.word);
    }
    const Branch branch = tag.branch.value_or(next_branch(question));
    if (branch == question.filled) {
      throw Error(here(), "a second {} branch for {}, which needs a {} branch", name_of(branch),
                  quote(tree_.text(question.id)), name_of(other(branch)));
    }
    tree_.attach(question.id, branch, id);
    if (std::exchange(question.filled, branch)) open_.pop_back();
  }

  Lines lines_;
  const Dialect& dialect_;
  Branch first_;
  Tree tree_;
  std::vector<Open> open_;
};

}  // namespace

std::optional<Match> match(std::string_view line, const Dialect& dialect) {
  line = trim_left(line);
  for (const Tag& tag : dialect.tags) {
    if (!equals_any_case(line.substr(0, tag.word.size()), tag.word)) continue;
    std::string_view rest = line.substr(tag.word.size());
    if (!consume_separator(rest, dialect.separator)) continue;
    if (!dialect.is_text_below || trim_left(rest).empty()) return Match{&tag, rest};
  }
  return std::nullopt;
}

std::optional<std::string_view> next_tag_line(Lines& lines) {
  auto line = lines.next_filled();
  while (line && trim_left(*line).starts_with("//")) line = lines.next_filled();
  return line;
}

const Dialect* find_dialect(const Source& source, std::span<const Dialect> dialects) {
  Lines lines = source.lines();
  const std::string_view line = next_tag_line(lines).value_or("");
  for (const Dialect& dialect : dialects) {
    const auto found = match(line, dialect);
    if (found && (dialect.is_text_below || !trim(found->rest).empty())) return &dialect;
  }
  return nullptr;
}

bool is_marked(const Source& source, std::span<const Dialect> dialects) {
  const Dialect* dialect = find_dialect(source, dialects);
  if (dialect == nullptr) return false;
  Lines lines = source.lines();
  if (match(*next_tag_line(lines), *dialect)->tag->is_question) return true;
  if (dialect->is_text_below) lines.next_filled();
  const auto next = next_tag_line(lines);
  return !next || match(*next, *dialect);
}

const Dialect& dialect_of(const Source& source, std::span<const Dialect> dialects) {
  const Dialect* dialect = find_dialect(source, dialects);
  return dialect != nullptr ? *dialect : dialects.front();
}

Tree read(const Source& source, std::span<const Dialect> dialects, const ReadOptions& options) {
  return Reader(source, dialect_of(source, dialects), options.first.value_or(Branch::yes)).read();
}

bool is_bare(const Source& source, std::span<const Dialect> dialects, const Tree& tree) {
  Lines lines = source.lines();
  std::size_t count = 0;
  while (lines.next_filled()) ++count;
  return count == tree.size() * (dialect_of(source, dialects).is_text_below ? 2 : 1);
}

void write_line(std::string_view text, Output& out) {
  for (auto end = text.find_first_of("\r\n"); end != text.npos; end = text.find_first_of("\r\n")) {
    out.write_verbatim(text.substr(0, end));
    out.put(' ');
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  out.write_verbatim(text);
  out.put('\n');
}

}  // namespace parlor::tree::tagged
