#include "parlor/text/escape.hpp"

#include <algorithm>

#include "parlor/text/scan.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {
namespace {

constexpr bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

/// Appends \n or \t, or else `prefix` and two hex digits.
void append_escape(std::string& out, char32_t c, std::string_view prefix) {
  constexpr std::string_view digits = "0123456789abcdef";
  if (c == '\n') {
    out += "\\n";
  } else if (c == '\t') {
    out += "\\t";
  } else {
    out.append(prefix).append({digits[c / 16], digits[c % 16]});
  }
}

}  // namespace

bool is_printable(std::string_view text) {
  for (;;) {
    text.remove_prefix(find_byte(text, [](auto byte) { return byte < ' ' || byte > '~'; }));
    if (text.empty()) return true;
    const auto [value, size] = first_code_point(text);
    if (size == 0 || is_control(value)) return false;
    text.remove_prefix(size);
  }
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    if (size == 0 || is_control(value)) {
      append_escape(shown, size == 0 ? byte_of(text.front()) : value, "\\x");
    } else {
      shown += text.substr(0, size);
    }
    take_code_point(text);
  }
  return shown;
}

std::string without_overrides(std::string_view text) {
  // Spelled in bytes, since compilers rightly warn of an override in a literal.
  constexpr std::string_view lead = "\xE2\x80";
  std::string shown;
  for (auto at = text.find(lead); at != text.npos; at = text.find(lead)) {
    shown += text.substr(0, at);
    text.remove_prefix(at + lead.size());
    if (consume(text, "\xAD")) {
      shown += "\\u202d";
    } else {
      shown += consume(text, "\xAE") ? "\\u202e" : lead;
    }
  }
  return shown += text;
}

std::string quote(std::string_view text) {
  constexpr int longest = 60;
  std::string_view rest = text;
  for (int i = 0; i < longest && !rest.empty(); ++i) take_code_point(rest);
  text.remove_suffix(rest.size());
  return std::string("'").append(printable(text)).append(rest.empty() ? "'" : "...'");
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (is_control(c)) {
      append_escape(json, c, "\\u00");
    } else if (c >= 0x80) {
      append_utf8(json, c);
    } else {
      if (c == '"' || c == '\\') json += '\\';
      json += static_cast<char>(c);
    }
  }
  return json += '"';
}

std::string shell_word(std::string_view text) {
  const auto is_safe = [](char c) {
    return is_ascii_letter(c) || is_digit(c) || contains("+,-./:@_", c);
  };
  if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string(text);
  std::string word = "'";
  for (const char c : text) {
    word += c;
    if (c == '\'') word += "\\''";
  }
  return word += '\'';
}

}  // namespace parlor
