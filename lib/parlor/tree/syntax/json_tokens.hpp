// Stands between a file and the JSON parser, which reports no positions and knows no JavaScript.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include "parlor/tree/format.hpp"

namespace parlor::tree::json {

/// Hands out a text as strict JSON, and knows where its latest token stands.
///
/// It skips a `var x = ...;` wrapper, comments and trailing commas, quotes bare keys, and turns
/// single quotes into double ones.
class Tokens {
 public:
  /// Fetches a token only when the parser asks for its first character.
  struct Iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Tokens* tokens;

    char operator*() const { return tokens->unread_.front(); }
    Iterator& operator++() {
      tokens->unread_.remove_prefix(1);
      return *this;
    }
    bool operator==(const Iterator& /*end*/) const {
      return tokens->unread_.empty() && !tokens->advance();
    }
  };

  explicit Tokens(const Source& source);

  Iterator begin() { return {this}; }
  Iterator end() { return {this}; }

  /// Moves on to the next token, if there is one.
  bool advance();

  /// The latest token as the file spells it; empty at the end.
  std::string_view token() const { return token_; }

  /// The line of the latest token that was not empty.
  Place place() const { return {name_, token_line_}; }

  /// Whether a `var x =` was skipped.
  bool is_wrapped() const { return is_wrapped_; }

  /// Throws unless only the end of the wrapper is left.
  void expect_end();

 private:
  void skip_blanks();
  bool skip_wrapper();
  char peek() const;
  std::string_view as_strict();

  std::string_view name_;
  std::string_view rest_;
  std::size_t line_;
  std::string_view token_;
  std::size_t token_line_;
  std::string_view unread_;
  std::string rewritten_;
  bool is_wrapped_;
};

}  // namespace parlor::tree::json
