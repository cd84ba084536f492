// Mermaid puts a label into a page as HTML, so what it shows is the text of that HTML.
#include <cmark.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/formats/mermaid/mermaid.hpp"

namespace parlor::tree::mermaid_format {
namespace {

/// The length of the run of letters, digits and `others` that `text` starts with.
std::size_t word_size(std::string_view text, std::string_view others = {}) {
  const auto is_inside = [&](char c) {
    return is_ascii_letter(c) || is_digit(c) || contains(others, c);
  };
  return static_cast<std::size_t>(std::ranges::find_if_not(text, is_inside) - text.begin());
}

std::string html_of(std::string_view markdown) {
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_markdown_to_html(markdown.data(), markdown.size(), CMARK_OPT_UNSAFE), std::free);
  return html.get();
}

/// Mermaid heeds emphasis, and shows the marks of headings, lists, links and code as they stand.
std::string emphasis_to_html(std::string_view markdown) {
  std::string line = "<span>";  // After which no block can start.
  for (const char c : markdown) {
    if (c == '[' || c == '`') {
      line += fmt::format("&#{};", int{c});
    } else if (c == '\n') {
      line += " <br> ";
    } else {
      line += c;
    }
  }
  return html_of(line);
}

/// cmark has the table of HTML's names.
std::string character_named(std::string_view name) {
  const std::string entity = fmt::format("&{};", name);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(entity.data(), entity.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const char* text =
      cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document.get())));
  return text != nullptr ? text : entity;
}

/// Takes Mermaid's "#35;" or "#quot;", or HTML's "&#35;" or "&quot;".
bool take_entity(std::string_view& rest, std::string& text) {
  std::string_view code = rest;
  const bool is_html_number = consume(code, "&#");
  if (!is_html_number && !consume(code, "#") && !consume(code, "&")) return false;
  const std::string_view name = code.substr(0, word_size(code));
  code.remove_prefix(name.size());
  if (name.empty() || !consume(code, ";")) return false;
  const auto number = rest.starts_with('#') || is_html_number ? parse_number(name) : std::nullopt;
  if (number >= ' ' && number <= '~') {
    text += static_cast<char>(*number);
  } else {
    const std::string key = fmt::format("{}{}", number || is_html_number ? "#" : "", name);
    text += replace_all(character_named(key), '\n', " ");
  }
  rest = code;
  return true;
}

/// Takes a tag, and gives its name.
std::optional<std::string> take_tag(std::string_view& rest) {
  std::string_view tag = rest;
  if (!consume(tag, "</") && !consume(tag, "<")) return std::nullopt;
  if (tag.empty() || !is_ascii_letter(tag.front())) return std::nullopt;
  const std::size_t end = tag.find_first_of("<>");
  if (end == tag.npos || tag[end] == '<') return std::nullopt;
  rest = tag.substr(end + 1);
  return ascii_lower(tag.substr(0, word_size(tag)));
}

bool breaks_line(std::string_view tag) {
  return contains(" br hr p div li ul ol tr td th h1 h2 h3 h4 h5 h6 ", fmt::format(" {} ", tag));
}

/// Takes an icon such as "fa:fa-car".
bool take_icon(std::string_view& rest) {
  std::string_view icon = rest;
  if (!consume(icon, "fa")) return false;
  if (!icon.empty() && contains("bklrs", icon.front())) icon.remove_prefix(1);
  if (!consume(icon, ":fa-")) return false;
  rest = icon.substr(word_size(icon, "-_"));
  return true;
}

/// A line break and the blanks around it are one space. Other spaces between words are kept, as
/// the writer keeps them.
std::string text_of_html(std::string_view rest) {
  std::string text;
  std::size_t spaces = 0;
  bool has_break = false;
  while (!rest.empty()) {
    if (const auto tag = take_tag(rest)) {
      has_break = has_break || breaks_line(*tag);
    } else if (consume(rest, " ")) {
      ++spaces;
    } else if (consume(rest, "\\n") || consume(rest, "\n") || consume(rest, "\t") ||
               take_icon(rest)) {
      has_break = true;
    } else {
      if (!text.empty()) text.append(has_break ? 1 : spaces, ' ');
      spaces = 0;
      has_break = false;
      if (!take_entity(rest, text)) append_utf8(text, take_code_point(rest));
    }
  }
  return text;
}

}  // namespace

std::string shown_text(std::string_view label, bool is_markdown) {
  label = trim(label);
  if (label.size() > 1 && label.starts_with('`') && label.ends_with('`')) {
    label = label.substr(1, label.size() - 2);
    is_markdown = true;
  }
  const bool has_marks = is_markdown && label.find_first_of("*_\\") != label.npos;
  return has_marks ? text_of_html(emphasis_to_html(label)) : text_of_html(label);
}

}  // namespace parlor::tree::mermaid_format
