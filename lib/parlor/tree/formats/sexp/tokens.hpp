// The brackets and atoms of an s-expression, in the dialects that programs write.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "parlor/tree/format.hpp"

namespace parlor::tree::sexp {

struct Token {
  enum class Kind { open, close, atom, end };

  Kind kind;
  /// An atom as it is written, or the quote marks before an opening bracket.
  std::string_view text;
  std::size_t line;
};

class Tokens {
 public:
  explicit Tokens(const Source& source)
      : rest_(source.text),
        place_{source.name, source.first_line},
        has_block_comments_(contains(rest_, ";)")) {}

  /// Skips comments. Throws if a string or a comment never ends, or a bracket closes nothing.
  Token next();

  /// The count of lists that are open.
  std::size_t depth() const { return closers_.size(); }

 private:
  Token next_or_commented();
  std::string_view take(std::size_t size);
  void skip_blanks();
  void skip_block(std::string_view open, std::string_view close);
  std::size_t atom_size() const;
  std::size_t string_end(std::size_t start) const;
  bool is_punctuation() const;

  std::string_view rest_;
  Place place_;
  bool has_block_comments_;
  /// The bracket that each open list ends with.
  std::string closers_;
  bool is_at_head_ = false;
  /// The last token, if it was the first atom of a list.
  std::string_view head_;
};

}  // namespace parlor::tree::sexp
