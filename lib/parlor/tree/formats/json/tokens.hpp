// The strings, words and punctuation of a JSON file, each with its line.
#pragma once

#include <cstddef>
#include <string_view>

#include "parlor/text/scan.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::json {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

constexpr bool may_start_blank(char c) { return c <= ' ' || c == '/' || !is_ascii(c); }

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
  bool advance() {
    if (!rest_.empty() && may_start_blank(rest_.front())) skip_blanks();
    token_ = {};
    is_plain_string_ = false;
    if (rest_.empty()) return false;
    const char first = rest_.front();
    std::size_t size = 1;
    if (is_quote(first)) {
      size += count_plain({rest_.data() + 1, rest_.size() - 1}, first);
      is_plain_string_ = size < rest_.size() && rest_[size] == first;
      size = is_plain_string_ ? size + 1 : measure_escaped_string(size);
    } else if (is_word_part(first)) {
      while (size < rest_.size() && is_word_part(rest_[size])) ++size;
    }
    token_ = {rest_.data(), size};
    rest_.remove_prefix(size);
    token_line_ = line_;
    return true;
  }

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
  [[gnu::noinline]] void skip_blanks();
  void skip_wrapper();
  /// The size of the string ahead, whose first `size` bytes are plain.
  [[gnu::noinline]] std::size_t measure_escaped_string(std::size_t size) const;

  std::string_view name_;
  std::string_view rest_;
  std::size_t line_;
  std::string_view token_;
  std::size_t token_line_;
  bool is_plain_string_ = false;
  bool is_wrapped_ = false;
};

}  // namespace parlor::tree::json
