#include "parlor/tree/formats/markdown/escapes.hpp"

#include <fmt/format.h>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::tree::markdown {
namespace {

/// An item without a text would underline the one above it, so it gets a space of no width.
constexpr std::string_view no_name = "&#8203;";

/// In a list that is read as a drawing, these would be its lines.
constexpr bool is_box_drawing(char32_t c) { return c >= 0x2500 && c < 0x2580; }

/// Whether `c` could be markup between these texts, in CommonMark or in what GitHub adds to it.
bool is_markup(std::string_view before, char c, std::string_view after) {
  const auto is_word = [](char next) { return is_ascii_letter(next) || is_digit(next); };
  switch (c) {
    case '_':
      return before.empty() || after.empty() || !is_word(before.back()) || !is_word(after[0]);
    case '#': return before.empty() || before.ends_with(' ');
    case '-':
    case '+':
    case '>': return before.empty();
    case ':': return after.starts_with("//");
    case '.':
    case ')':
      return before.ends_with("www") ||
             ((after.empty() || after.starts_with(' ')) && !before.empty() && parse_number(before));
    default: return contains("\\`*[<&~|$", c);
  }
}

}  // namespace

std::string escaped(std::string_view name) {
  if (name.empty()) return std::string(no_name);
  std::string text;
  for (std::string_view rest = name; !rest.empty();) {
    const std::string_view before = name.substr(0, name.size() - rest.size());
    const char32_t c = take_code_point(rest);
    const std::string_view bytes =
        name.substr(before.size(), name.size() - before.size() - rest.size());
    const bool is_outer_blank = (before.empty() || rest.empty()) && trim(bytes).empty();
    if (is_outer_blank || !is_printable(bytes) || is_box_drawing(c)) {
      text += fmt::format("&#{};", std::uint32_t{c});
    } else {
      text.append(is_markup(before, bytes[0], rest) ? "\\" : "").append(bytes);
    }
  }
  return text;
}

std::string unescaped(std::string_view text) {
  constexpr std::size_t longest_entity = std::string_view("&#65279;").size();
  std::string name;
  if (text == no_name) return name;
  while (!text.empty()) {
    const std::size_t end = text.substr(0, longest_entity).find(';');
    const bool is_entity = text.starts_with("&#") && end != text.npos;
    const auto code = is_entity ? parse_number(text.substr(2, end - 2)) : std::nullopt;
    if (code && (*code < 0xD800 || *code > 0xDFFF)) {
      append_utf8(name, static_cast<char32_t>(*code));
      text.remove_prefix(end + 1);
      continue;
    }
    if (text.size() > 1) consume(text, "\\");
    name += text.front();
    text.remove_prefix(1);
  }
  return name;
}

}  // namespace parlor::tree::markdown
