// Escapes and numbers are left to nlohmann-json; its own grammar tells no positions, and is slower.
#include "parlor/tree/syntax/json_parser.hpp"

#include <nlohmann/json.hpp>

#include "parlor/text/escape.hpp"

namespace parlor::tree::json {
namespace {

/// A string of JavaScript, in either quotes, as JSON spells it.
std::string double_quoted(std::string_view token) {
  std::string json = "\"";
  for (std::size_t i = 1; i < token.size(); ++i) {
    const char c = token[i];
    if (c == '\\' && i + 1 < token.size()) {
      if (token[++i] != '\'') json += c;
      json += token[i];
    } else {
      if (c == '"' && c != token.front()) json += '\\';
      json += c == token.front() ? '"' : c;
    }
  }
  return json;
}

}  // namespace

Event Parser::next() {
  if (due_ == Due::comma && closers_.empty()) return Event::end;
  char first = advance();
  if ((due_ == Due::colon && first == ':') || (due_ == Due::comma && first == ',')) {
    due_ = due_ == Due::colon ? Due::value : Due::item;
    first = advance();
  }
  if (due_ == Due::value) return read_value(first);
  if (due_ != Due::colon && first == closers_.back()) {
    closers_.pop_back();
    due_ = Due::comma;
    return first == '}' ? Event::close_object : Event::close_array;
  }
  if (due_ != Due::item) refuse();
  return closers_.back() == '}' ? read_key(first) : read_value(first);
}

char Parser::advance() {
  if (!tokens_.advance()) throw Error(tokens_.place(), "the file ends in the middle of the JSON");
  return tokens_.token().front();
}

Event Parser::read_value(char first) {
  if (first == '{' || first == '[') {
    closers_ += first == '{' ? '}' : ']';
    due_ = Due::item;
    return first == '{' ? Event::open_object : Event::open_array;
  }
  due_ = Due::comma;
  if (is_quote(first)) {
    read_string();
    return Event::string;
  }
  if (tokens_.token() == "null") return Event::null;
  if (!nlohmann::json::accept(tokens_.token())) refuse();
  return Event::scalar;
}

Event Parser::read_key(char first) {
  due_ = Due::colon;
  if (is_quote(first)) {
    read_string();
  } else if (is_word_part(first)) {
    text_ = tokens_.token();
  } else {
    refuse();
  }
  return Event::key;
}

void Parser::read_string() {
  const std::string_view token = tokens_.token();
  if (tokens_.is_plain_string()) {
    text_ = token.substr(1, token.size() - 2);
    return;
  }
  auto value = nlohmann::json::parse(double_quoted(token), nullptr, /*allow_exceptions=*/false);
  if (!value.is_string()) {
    throw Error(tokens_.place(),
                "the string {} is not closed, or has a bad escape or control character",
                quote(trim(token)));
  }
  text_ = unescaped_ = std::move(value.get_ref<std::string&>());
  if (contains(text_, '\0'))
    throw Error(tokens_.place(), "a text holds \\u0000, so it is not text");
}

void Parser::refuse() const {
  throw Error(tokens_.place(), "malformed JSON at {}; is a comma, colon or quote missing?",
              quote(tokens_.token()));
}

}  // namespace parlor::tree::json
