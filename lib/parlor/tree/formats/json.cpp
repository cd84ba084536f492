// Nested objects: Q, Y and N for a question tree, name and children for a plain one.
#include "parlor/text/strings.hpp"
#include "parlor/tree/syntax/json_reader.hpp"
#include "parlor/tree/syntax/json_tokens.hpp"

namespace parlor::tree {
namespace {

/// Whether a quoted text has an octal escape, as git gives to a path and JSON never has.
bool has_octal_escape(std::string_view text) {
  for (std::size_t at = text.find('\\'); at < text.size() - 1; at = text.find('\\', at + 2)) {
    if (is_digit(text[at + 1])) return true;
  }
  return false;
}

bool is_marked(const Source& source) {
  json::Tokens tokens(source);
  tokens.advance();
  const std::string_view first = tokens.token();
  if (tokens.is_wrapped() || first == "{") return true;
  tokens.advance();
  const std::string_view second = tokens.token();
  if (first == "[") {
    return second.empty() || second == "{" || second.starts_with('"') ||
           (second == "]" && !tokens.advance());
  }
  return first.starts_with('"') && second.empty() && !has_octal_escape(first);
}

}  // namespace

extern const Format json_format{.name = "json", .is_marked = is_marked, .read = json::read};

}  // namespace parlor::tree
