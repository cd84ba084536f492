#include "parlor/tree/syntax/outline_line.hpp"

#include <initializer_list>

#include "parlor/text/strings.hpp"

namespace parlor::tree::outline {
namespace {

constexpr std::size_t tab_width = 4;

bool consume_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (consume(text, prefix)) return true;
  }
  return false;
}

std::size_t consume_run(std::string_view& text, std::string_view characters) {
  const std::size_t size = std::min(text.find_first_not_of(characters), text.size());
  text.remove_prefix(size);
  return size;
}

bool starts_with_blank(std::string_view text) { return trim_left(text).size() < text.size(); }

void skip_blanks(std::string_view& text, std::size_t& column) {
  for (;;) {
    column += consume_run(text, " ");
    if (consume(text, "\t")) {
      column += tab_width - column % tab_width;
    } else if (consume_any(text, {"\u00A0", "\u3000"})) {
      ++column;
    } else {
      return;
    }
  }
}

/// Takes the upright stroke that leads past this line to a later sibling.
bool consume_stroke(std::string_view& text) {
  std::string_view rest = text;
  if (!consume_any(rest, {"│", "|"}) || !(rest.empty() || starts_with_blank(rest))) return false;
  text = rest;
  return true;
}

/// Takes a fork like "├──" or "`--", and returns its width, or 0.
std::size_t consume_fork(std::string_view& text) {
  std::string_view rest = text;
  std::size_t width = 1;
  if (consume_any(rest, {"├", "└", "╰"})) {
    while (consume_any(rest, {"─", "┬"})) ++width;
  } else if (consume_any(rest, {"|", "`", "+", "\\"}) && rest.starts_with("--")) {
    width += consume_run(rest, "-");
  } else {
    return 0;
  }
  width += consume(rest, " ") ? 1U : 0U;
  text = rest;
  return width;
}

Marker consume_bullet(std::string_view& text) {
  std::string_view rest = text;
  const bool is_number = consume_run(rest, "0123456789") > 0;
  const bool is_marked =
      is_number ? consume_any(rest, {".", ")"}) : consume_any(rest, {"-", "*", "+", "•", "◦", "▪"});
  if (!is_marked || !starts_with_blank(rest) || trim_left(rest).empty()) return Marker::none;
  text = rest;
  return is_number ? Marker::number : Marker::bullet;
}

}  // namespace

Line parse_line(std::string_view line, bool is_markdown) {
  std::string_view rest = line;
  const std::size_t level = is_markdown ? consume_run(rest, "#") : 0;
  if (level > 0 && level <= heading_levels && starts_with_blank(rest)) {
    return {level - 1, Marker::heading, {}, trim(rest)};
  }

  rest = line;
  std::size_t column = 0;
  skip_blanks(rest, column);
  const std::string_view margin = line.substr(0, line.size() - rest.size());
  Marker marker = Marker::none;
  while (consume_stroke(rest)) {
    marker = Marker::guide;
    skip_blanks(rest, ++column);
  }
  if (const std::size_t width = consume_fork(rest); width > 0) {
    marker = Marker::guide;
    column += width;
  } else if (marker == Marker::none) {
    marker = consume_bullet(rest);
    column += marker == Marker::none ? 0U : 1U;  // A list hangs under the plain line above it.
  }
  return {heading_levels + column, marker, margin, trim(rest)};
}

std::optional<Branch> take_label(std::string_view& text) {
  constexpr std::size_t reach = 8;
  const std::size_t colon = text.substr(0, reach).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view word = trim(text.substr(0, colon));
  for (const Branch branch : {Branch::yes, Branch::no}) {
    const std::string_view name = name_of(branch);
    if (!equals_any_case(word, name) && !equals_any_case(word, name.substr(0, 1))) continue;
    text = trim(text.substr(colon + 1));
    return branch;
  }
  return std::nullopt;
}

bool is_tree_report(std::string_view line) {
  const auto consume_count = [&](std::initializer_list<std::string_view> nouns) {
    return consume_run(line, "0123456789") > 0 && consume_any(line, nouns);
  };
  constexpr std::string_view size_lead = " used in ";
  if (const auto at = line.find(size_lead); at != line.npos)
    line.remove_prefix(at + size_lead.size());
  if (!consume_count({" directories", " directory"})) return false;
  if (consume(line, ", ") && !consume_count({" files", " file"})) return false;
  return trim(line).empty();
}

}  // namespace parlor::tree::outline
