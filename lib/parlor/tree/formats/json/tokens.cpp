#include "parlor/tree/formats/json/tokens.hpp"

#include <algorithm>

#include "parlor/text/parts.hpp"
#include "parlor/text/scan.hpp"

namespace parlor::tree::json {
namespace {

std::string_view after_blanks(std::string_view text) {
  while (!text.empty() && may_start_blank(text.front())) {
    text = trim_left(text);
    if (text.starts_with("//")) {
      take_until(text, '\n');
    } else if (const auto end = text.starts_with("/*") ? text.find("*/", 2) : text.npos;
               end != text.npos) {
      text.remove_prefix(end + 2);
    } else {
      break;
    }
  }
  return text;
}

}  // namespace

Tokens::Tokens(const Source& source)
    : name_(source.name), rest_(source.text), line_(source.first_line), token_line_(line_) {
  skip_wrapper();
}

void Tokens::skip_blanks() {
  if (consume(rest_, "\n")) ++line_;
  rest_.remove_prefix(find_byte(rest_, [](auto byte) { return byte != ' '; }));
  if (rest_.empty() || !may_start_blank(rest_.front())) return;
  const std::string_view rest = after_blanks(rest_);
  line_ += count_byte(part_before(rest_, rest), '\n');
  rest_ = rest;
}

void Tokens::skip_wrapper() {
  Tokens ahead = *this;
  const auto next = [&] { return ahead.advance() ? ahead.token() : ""; };
  const std::string_view keyword = next();
  if (keyword != "var" && keyword != "let" && keyword != "const") return;
  if (next().empty() || next() != "=") return;
  rest_ = ahead.rest_;
  token_line_ = line_ = ahead.line_;
  is_wrapped_ = true;
}

// A string that is not closed ends with its line.
std::size_t Tokens::measure_escaped_string(std::size_t size) const {
  const std::string_view text = rest_;
  const char mark = text.front();
  while (size < text.size() && text[size] != mark && text[size] != '\n') {
    size = std::min(size + (text[size] == '\\' ? 2U : 1U), text.size());
    size += count_plain(text.substr(size), mark);
  }
  return std::min(size + 1, text.size());
}

}  // namespace parlor::tree::json
