// Writes a lesson into a tagged file, in the spelling of the lines around it.
#include <algorithm>

#include "parlor/text/parts.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/tagged/tagged.hpp"

namespace parlor::tree::tagged {
namespace {

/// A node as the file spells it.
struct Spelling {
  const Tag* tag;         // Null for an untagged guess.
  std::string_view word;  // The tag in the file's own case.
  std::string_view text;

  /// The separator and blanks, with the line break if the text stands below.
  std::string_view gap() const { return between(word, text); }
};

Spelling spelling_of(const Source& source, const Dialect& dialect, const Tree& tree, NodeId id) {
  Lines lines = source.lines();
  std::string_view above;
  std::string_view line;
  while (lines.number() < tree.place(id).line) above = std::exchange(line, *lines.next_filled());

  const std::string_view tag_line = trim_left(dialect.is_text_below ? above : line);
  const auto found = match(tag_line, dialect);
  if (!found) return {nullptr, tag_line.substr(0, 0), trim(tag_line)};
  return {found->tag, tag_line.substr(0, found->tag->word.size()),
          trim(dialect.is_text_below ? line : found->rest)};
}

const Tag* tag_for(const Dialect& dialect, bool is_question, const std::optional<Branch>& branch) {
  const bool names_branches = dialect.tags.back().branch.has_value();
  return &*std::ranges::find_if(dialect.tags, [&](const Tag& tag) {
    return tag.is_question == is_question && (!names_branches || tag.branch == branch);
  });
}

/// What stands before the text of a node that has `tag` and is spelled like `model`.
std::string head_like(const Spelling& model, const Tag* tag) {
  std::string word(tag == model.tag || model.tag == nullptr ? model.word : tag->word);
  if (model.word == ascii_lower(model.word)) word = ascii_lower(word);
  return word.append(model.gap());
}

}  // namespace

Edit teach(const Source& source, std::span<const Dialect> dialects, const ReadOptions& options,
           const Tree& tree, const Lesson& lesson) {
  const Dialect& dialect = dialect_of(source, dialects);
  const NodeId id = find_guess(tree, lesson);
  const Spelling guess = spelling_of(source, dialect, tree, id);
  const std::string_view indent = indent_at(source.text, guess.word);

  Spelling question = guess;
  std::string_view step = dialect.tags.back().branch ? "    " : "";
  Branch first = options.first.value_or(Branch::yes);
  const Tag* question_tag =
      tag_for(dialect, true, (guess.tag ? *guess.tag : dialect.tags[0]).branch);
  if (const NodeId parent = tree.parent(id); parent != no_node) {
    const Spelling above = spelling_of(source, dialect, tree, parent);
    step = indent_step(indent_at(source.text, above.word), indent);
    first = tree.branch_to(parent + 1);  // Nodes are numbered in the order of the file.
    if (above.tag == question_tag) question = above;
  }

  const std::string deeper = std::string("\n").append(step);
  std::string text = head_like(question, question_tag);
  if (question.word.data() != guess.word.data()) text = replace_all(text, '\n', deeper);
  text.append(lesson.question);
  for (const Branch branch : {first, other(first)}) {
    const std::string head = head_like(guess, tag_for(dialect, false, branch));
    text.append("\n").append(indent).append(step).append(replace_all(head, '\n', deeper));
    text.append(branch == lesson.reply ? lesson.thing : lesson.guess);
  }
  return {spanning(guess.word, guess.text), text};
}

}  // namespace parlor::tree::tagged
