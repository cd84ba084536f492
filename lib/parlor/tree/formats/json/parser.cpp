// Escapes of code points are left to nlohmann-json; its own grammar tells no positions, and is
// slower.
#include "parlor/tree/formats/json/parser.hpp"

#include <algorithm>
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

/// Undoes the escapes of one letter, which are most; fails if the string has anything else.
bool unescape_letters(std::string_view token, std::string& text) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  text.clear();
  for (std::string_view rest = token.substr(1);; rest.remove_prefix(2)) {
    const std::size_t size = count_plain(rest, token.front());
    text += rest.substr(0, size);
    rest.remove_prefix(size);
    if (rest.size() < 2 || rest.front() != '\\') return rest == token.substr(0, 1);
    const std::size_t letter = letters.find(rest[1]);
    if (letter == letters.npos) return false;
    text += meanings[letter];
  }
}

/// A number keeps its spelling, so it may be of any size. Python writes NaN and Infinity.
bool is_json_number(std::string_view word) {
  const auto take_digits = [&] {
    const auto count = std::ranges::find_if_not(word, is_digit) - word.begin();
    word.remove_prefix(static_cast<std::size_t>(count));
    return count > 0;
  };
  consume(word, "-");
  if (!consume(word, "0") && !take_digits()) return word == "NaN" || word == "Infinity";
  if (consume(word, ".") && !take_digits()) return false;
  if (!consume(word, "e") && !consume(word, "E")) return word.empty();
  if (!consume(word, "+")) consume(word, "-");
  return take_digits() && word.empty();
}

bool is_json_scalar(std::string_view word) {
  return word == "true" || word == "false" || is_json_number(word);
}

}  // namespace

Event Parser::next() {
  constexpr std::size_t stride = 1 << 18;
  if (++events_ % stride == 0 && on_progress_) on_progress_();
  if (expected_ == Expected::comma && closers_.empty()) return start_document();
  if (expected_ == Expected::value) {
    if (!closers_.empty() && !tokens_.skip(':') && advance() != ':') refuse();
    return read_value(advance());
  }
  if (expected_ == Expected::comma && tokens_.skip(',')) expected_ = Expected::item;
  char first = advance();
  if (expected_ == Expected::comma && first == ',') {
    expected_ = Expected::item;
    first = advance();
  }
  if (first == closers_.back()) {
    closers_.pop_back();
    expected_ = Expected::comma;
    return emit(first == '}' ? Event::close_object : Event::close_array, {});
  }
  if (expected_ != Expected::item) refuse();
  return closers_.back() == '}' ? read_key(first) : read_value(first);
}

Event Parser::emit(Event event, std::string_view text) {
  show(text, tokens_.token(), tokens_.place().line);
  return event;
}

// A script ends its value with a semicolon.
Event Parser::start_document() {
  if (!tokens_.advance()) return Event::end;
  const std::string_view token = tokens_.token();
  if (contains("{[\"", token.front()) || token == "null" || is_json_scalar(token)) {
    return read_value(token.front());
  }
  if (token == ";" && !tokens_.advance()) return Event::end;
  throw Error(tokens_.place(), "{} stands after the end of the tree", quote(tokens_.token()));
}

char Parser::advance() {
  if (!tokens_.advance()) refuse_end();
  return tokens_.token().front();
}

Event Parser::read_value(char first) {
  if (first == '{' || first == '[') {
    closers_ += first == '{' ? '}' : ']';
    expected_ = Expected::item;
    return emit(first == '{' ? Event::open_object : Event::open_array, {});
  }
  expected_ = Expected::comma;
  if (is_quote(first)) return emit(Event::string, read_string());
  const std::string_view word = tokens_.token();
  if (word == "null") return emit(Event::null, word);
  if (!is_json_scalar(word)) refuse();
  return emit(Event::scalar, word);
}

Event Parser::read_key(char first) {
  expected_ = Expected::value;
  if (is_quote(first)) return emit(Event::key, read_string());
  if (!is_word_part(first)) refuse();
  return emit(Event::key, tokens_.token());
}

std::string_view Parser::read_string() {
  const std::string_view token = tokens_.token();
  return tokens_.is_plain_string() ? std::string_view(token.data() + 1, token.size() - 2)
                                   : unescape(token);
}

std::string_view Parser::unescape(std::string_view token) {
  if (unescape_letters(token, unescaped_)) return unescaped_;
  auto value = nlohmann::json::parse(double_quoted(token), nullptr, /*allow_exceptions=*/false);
  if (!value.is_string()) {
    throw Error(tokens_.place(),
                "the string {} is not closed, or has a bad escape or control character",
                quote(trim(token)));
  }
  unescaped_ = std::move(value.get_ref<std::string&>());
  if (contains(unescaped_, '\0'))
    throw Error(tokens_.place(), "a text holds \\u0000, so it is not text");
  return unescaped_;
}

void Parser::refuse_end() const {
  throw Error(tokens_.place(), "the file ends in the middle of the JSON");
}

void Parser::refuse() const {
  throw Error(tokens_.place(), "malformed JSON at {}; is a comma, colon or quote missing?",
              quote(tokens_.token()));
}

}  // namespace parlor::tree::json
