// The strings, words and punctuation of a JSON file, each with its line.
#pragma once

#include <cstddef>
#include <string_view>

#include "parlor/text/scan.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::json {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

constexpr bool is_word_part(char c) {
  return is_ascii_letter(c) || is_digit(c) || !is_ascii(c) || c == '_' || c == '$' || c == '.' ||
         c == '+' || c == '-';
}

/// The bytes before the first escape, control character or closing `mark`.
inline std::size_t count_plain(std::string_view text, char mark) {
  return find_byte(text, [end = static_cast<signed char>(mark)](auto byte) {
    return byte == end || byte == '\\' || (byte >= 0 && byte < ' ');
  });
}

/// Skips blanks, comments and a `var x = ...;` wrapper.
class Tokens {
 public:
  explicit Tokens(const Source& source);

  /// Moves on to the next token, if there is one.
  bool advance();

  /// Passes over `mark` if it is the very next byte, which is quicker than making it a token.
  bool skip(char mark) {
    if (rest_.empty() || rest_.front() != mark) return false;
    rest_.remove_prefix(1);
    token_line_ = line_;
    return true;
  }

  /// The latest token as the file spells it; empty at the end.
  std::string_view token() const { return token_; }

  /// Whether that is a closed string with no escape or control character.
  bool is_plain_string() const { return is_plain_string_; }

  /// The line of the latest token that was not empty.
  Place place() const { return {name_, token_line_}; }

  /// Whether a `var x =` was skipped.
  bool is_wrapped() const { return is_wrapped_; }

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
