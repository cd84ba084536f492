// The strings, words and punctuation of a JSON file, each with its line.
#pragma once

#include <cstddef>
#include <string_view>

#include "parlor/text/utf8.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::json {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

constexpr bool is_word_part(char c) {
  return is_ascii_letter(c) || is_digit(c) || !is_ascii(c) || c == '_' || c == '$' || c == '.' ||
         c == '+' || c == '-';
}

/// Skips blanks, comments and a `var x = ...;` wrapper.
class Tokens {
 public:
  explicit Tokens(const Source& source);

  /// Moves on to the next token, if there is one.
  bool advance();

  /// The latest token as the file spells it; empty at the end.
  std::string_view token() const { return token_; }

  /// Whether that is a closed string with no escape or control character.
  bool is_plain_string() const { return is_plain_string_; }

  /// The line of the latest token that was not empty.
  Place place() const { return {name_, token_line_}; }

  /// Whether a `var x =` was skipped.
  bool is_wrapped() const { return is_wrapped_; }

  /// Throws unless only the end of the wrapper is left.
  void expect_end();

 private:
  void skip_blanks();
  void skip_wrapper();
  std::size_t measure_string();

  std::string_view name_;
  std::string_view rest_;
  std::size_t line_;
  std::string_view token_;
  std::size_t token_line_;
  bool is_plain_string_ = false;
  bool is_wrapped_ = false;
};

}  // namespace parlor::tree::json
