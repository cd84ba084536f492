// UTF-8, one code point at a time.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace parlor {

/// A code point and the bytes it took; a size of 0 means that they were not UTF-8.
struct CodePoint {
  char32_t value = 0;
  std::size_t size = 0;
};

constexpr unsigned char byte_of(char c) { return static_cast<unsigned char>(c); }
constexpr bool is_ascii(char c) { return byte_of(c) < 0x80; }

/// Decodes the start of `text`, which must not be empty or ASCII.
CodePoint first_wide_code_point(std::string_view text);

/// Decodes the start of `text`, which must not be empty.
inline CodePoint first_code_point(std::string_view text) {
  return is_ascii(text.front()) ? CodePoint{byte_of(text.front()), 1} : first_wide_code_point(text);
}

/// Takes the first code point off `text`; a byte that is not UTF-8 comes back as U+FFFD.
char32_t take_code_point(std::string_view& text);

void append_utf8(std::string& out, char32_t code_point);
std::string to_utf8(std::u32string_view code_points);

/// The count of ASCII bytes that `text` starts with.
std::size_t ascii_prefix(std::string_view text);

inline bool is_ascii(std::string_view text) { return ascii_prefix(text) == text.size(); }
bool is_utf8(std::string_view text);

}  // namespace parlor
