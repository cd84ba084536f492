#include "parlor/text/utf8.hpp"

#include <utf8proc.h>

#include <array>

#include "parlor/text/scan.hpp"

namespace parlor {

CodePoint first_wide_code_point(std::string_view text) {
  utf8proc_int32_t value = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &value);
  if (size <= 0) return {};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(size)};
}

char32_t take_code_point(std::string_view& text) {
  const auto [value, size] = first_code_point(text);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? value : U'\uFFFD';
}

void append_utf8(std::string& out, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

std::string to_utf8(std::u32string_view code_points) {
  std::string text;
  for (const char32_t code_point : code_points) append_utf8(text, code_point);
  return text;
}

std::size_t ascii_prefix(std::string_view text) {
  return find_byte(text, [](auto byte) { return byte < 0; });
}

bool is_utf8(std::string_view text) {
  for (;;) {
    text.remove_prefix(ascii_prefix(text));
    if (text.empty()) return true;
    const std::size_t size = first_wide_code_point(text).size;
    if (size == 0) return false;
    text.remove_prefix(size);
  }
}

}  // namespace parlor
