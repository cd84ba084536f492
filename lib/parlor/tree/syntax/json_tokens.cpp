#include "parlor/tree/syntax/json_tokens.hpp"

#include <algorithm>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::tree::json {
namespace {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

constexpr bool is_word_part(char c) {
  return is_ascii_letter(c) || is_digit(c) || !is_ascii(c) || c == '_' || c == '$' || c == '.' ||
         c == '+' || c == '-';
}

/// A string, a word or number, or one character; a string that is not closed ends with its line.
std::size_t token_size(std::string_view text) {
  const char first = text.front();
  std::size_t size = 1;
  if (is_quote(first)) {
    while (size < text.size() && text[size] != first && text[size] != '\n') {
      size += text[size] == '\\' ? 2U : 1U;
    }
    return std::min(size + 1, text.size());
  }
  while (is_word_part(first) && size < text.size() && is_word_part(text[size])) ++size;
  return size;
}

/// The blanks and comments that `text` starts with.
std::size_t blank_size(std::string_view text) {
  std::string_view rest = text;
  while (!rest.empty() && (rest.front() <= ' ' || rest.front() == '/' || !is_ascii(rest.front()))) {
    rest = trim_left(rest);
    if (rest.starts_with("//")) {
      take_until(rest, '\n');
    } else if (const auto end = rest.starts_with("/*") ? rest.find("*/", 2) : rest.npos;
               end != rest.npos) {
      rest.remove_prefix(end + 2);
    } else {
      break;
    }
  }
  return text.size() - rest.size();
}

std::string double_quoted(std::string_view single_quoted) {
  std::string json = "\"";
  for (std::size_t i = 1; i < single_quoted.size(); ++i) {
    const char c = single_quoted[i];
    if (c == '\\' && i + 1 < single_quoted.size()) {
      if (single_quoted[++i] != '\'') json += c;
      json += single_quoted[i];
    } else {
      if (c == '"') json += '\\';
      json += c == '\'' ? '"' : c;
    }
  }
  return json;
}

}  // namespace

Tokens::Tokens(const Source& source)
    : name_(source.name),
      rest_(source.text),
      line_(source.first_line),
      token_line_(source.first_line),
      is_wrapped_(false) {
  is_wrapped_ = skip_wrapper();
}

bool Tokens::advance() {
  const bool follows_value = !token_.empty() && !contains("[{,:", token_.front());
  skip_blanks();
  token_ = rest_.substr(0, rest_.empty() ? 0 : token_size(rest_));
  rest_.remove_prefix(token_.size());
  if (token_.empty()) return false;
  token_line_ = line_;
  if (token_ == "," && follows_value && (peek() == '}' || peek() == ']')) return advance();
  unread_ = as_strict();
  return true;
}

void Tokens::expect_end() {
  if (advance() && (token_ != ";" || advance())) {
    throw Error(place(), "{} stands after the end of the tree", quote(token_));
  }
}

void Tokens::skip_blanks() {
  const std::string_view blanks = rest_.substr(0, blank_size(rest_));
  for (const char c : blanks) line_ += c == '\n' ? 1U : 0U;
  rest_.remove_prefix(blanks.size());
}

bool Tokens::skip_wrapper() {
  Tokens ahead = *this;
  const auto next = [&] { return ahead.advance() ? ahead.token() : ""; };
  const std::string_view keyword = next();
  if (keyword != "var" && keyword != "let" && keyword != "const") return false;
  if (next().empty() || next() != "=") return false;
  rest_ = ahead.rest_;
  token_line_ = line_ = ahead.line_;
  return true;
}

char Tokens::peek() const {
  const std::size_t at = blank_size(rest_);
  return at < rest_.size() ? rest_[at] : '\0';
}

// A word that is no key gets a blank after it, so that the parser need not look past its end.
std::string_view Tokens::as_strict() {
  if (token_.front() == '\'') return rewritten_ = double_quoted(token_);
  if (!is_word_part(token_.front())) return token_;
  if (peek() == ':') return rewritten_.assign("\"").append(token_).append("\"");
  return rewritten_.assign(token_).append(" ");
}

}  // namespace parlor::tree::json
