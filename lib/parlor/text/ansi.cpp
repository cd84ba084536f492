#include "parlor/text/ansi.hpp"

namespace parlor {
namespace {

/// The size of the sequence that `text` starts with, or 0 if it is not one that is dropped.
std::size_t color_code_size(std::string_view text) {
  if (text.starts_with("\x1B[")) {
    const std::size_t end = text.find_first_not_of("0123456789;:", 2);
    return end != text.npos && (text[end] == 'm' || text[end] == 'K') ? end + 1 : 0;
  }
  if (text.starts_with("\x1B]8;")) {
    const std::size_t end = text.find_first_of("\a\x1B\n", 1);
    if (end == text.npos) return 0;
    if (text[end] == '\a') return end + 1;
    return text.substr(end).starts_with("\x1B\\") ? end + 2 : 0;
  }
  return text.starts_with("\x1B(B") ? 3 : 0;  // Part of what `tput sgr0` writes.
}

}  // namespace

bool has_colors(std::string_view text) {
  for (std::size_t at = text.find('\x1B'); at != text.npos; at = text.find('\x1B', at + 1)) {
    if (color_code_size(text.substr(at)) > 0) return true;
  }
  return false;
}

std::string without_colors(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; (at = text.find('\x1B')) != text.npos;) {
    const std::size_t size = color_code_size(text.substr(at));
    plain += text.substr(0, size > 0 ? at : at + 1);
    text.remove_prefix(at + (size > 0 ? size : 1));
  }
  return plain += text;
}

}  // namespace parlor
