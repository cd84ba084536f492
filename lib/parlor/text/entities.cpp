#include "parlor/text/entities.hpp"

#include <cmark.h>

#include <memory>

namespace parlor {

// CommonMark knows every entity of HTML.
std::string decoded_entity(std::string_view entity) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(entity.data(), entity.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const char* text =
      cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document.get())));
  return std::string(text == nullptr ? entity : text);
}

std::string with_entities_decoded(std::string_view text) {
  constexpr std::string_view letters =
      "#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  std::string decoded;
  for (std::size_t at = 0; (at = text.find('&')) != text.npos;) {
    const std::size_t end = text.find_first_not_of(letters, at + 1);
    const bool is_entity = end != text.npos && text[end] == ';';
    decoded += text.substr(0, at);
    decoded += is_entity ? decoded_entity(text.substr(at, end + 1 - at)) : "&";
    text.remove_prefix((is_entity ? end : at) + 1);
  }
  return decoded.append(text);
}

}  // namespace parlor
