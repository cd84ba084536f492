// The formats that list a question tree in preorder, with a tag before each text.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "parlor/tree/recognition/claim.hpp"

namespace parlor::tree::tagged {

struct Tag {
  std::string_view word;
  bool is_question;
  /// The branch that the tag names, in a dialect where order does not decide it.
  std::optional<Branch> branch = {};
};

/// One way to spell a tagged format.
struct Dialect {
  /// The first is the tag of a question at the root.
  std::span<const Tag> tags;
  /// What follows the word: ':', a tab, ' ' for any blank, or '\n' for nothing.
  char separator = ':';
  bool is_text_below = false;
  bool has_untagged_guesses = false;
};

struct Match {
  const Tag* tag;
  /// What follows the separator, untrimmed.
  std::string_view rest;
};

/// The tag that `line` starts with, in any case and with blanks around it.
std::optional<Match> match(std::string_view line, const Dialect& dialect);

/// The next line that is neither blank nor a // comment.
std::optional<std::string_view> next_tag_line(Lines& lines);

/// The first of `dialects` that has the first tag of `source`.
const Dialect* find_dialect(const Source& source, std::span<const Dialect> dialects);

/// Whether it opens with a question, or with a guess that no untagged line follows: "a: 1" above
/// "b: 2" is no tree that goes on past its end.
bool is_marked(const Source& source, std::span<const Dialect> dialects);

/// Reads a whole question tree in whichever of `dialects` it starts with, or throws.
Tree read(const Source& source, std::span<const Dialect> dialects, const ReadOptions& options);

/// The same dialect as `read` takes.
const Dialect& dialect_of(const Source& source, std::span<const Dialect> dialects);

Edit teach(const Source& source, std::span<const Dialect> dialects, const ReadOptions& options,
           const Tree& tree, const Lesson& lesson);

/// Whether every line that is not blank belongs to a node, and so none is a comment.
bool is_bare(const Source& source, std::span<const Dialect> dialects, const Tree& tree);

/// The same functions for a format that is spelled in `dialects`.
template <const auto& dialects>
bool is_marked(const Source& source) {
  return is_marked(source, dialects);
}

template <const auto& dialects>
Tree read(const Source& source, const ReadOptions& options) {
  return read(source, dialects, options);
}

template <const auto& dialects>
Edit teach(const Source& source, const ReadOptions& options, const Tree& tree,
           const Lesson& lesson) {
  return teach(source, dialects, options, tree, lesson);
}

template <const auto& dialects>
bool is_bare(const Source& source, const Tree& tree) {
  return is_bare(source, dialects, tree);
}

/// Writes a text on one line, its line breaks turned into spaces.
void write_line(std::string_view text, Output& out);

}  // namespace parlor::tree::tagged
