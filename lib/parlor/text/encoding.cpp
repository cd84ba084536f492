#include "parlor/text/encoding.hpp"

#include <array>
#include <utility>

#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {
namespace {

constexpr std::array<std::pair<std::string_view, Encoding>, 3> boms{{
    {"\xEF\xBB\xBF", Encoding::utf8},
    {"\xFF\xFE", Encoding::utf16le},
    {"\xFE\xFF", Encoding::utf16be},
}};

// Bytes 0x80 to 0x9F of Windows-1252; every other byte is its own code point.
constexpr std::u32string_view windows_extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windows_extras.size() == 32);

constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;
constexpr char32_t surrogate_count = 0x400;
constexpr char32_t beyond_16_bits = 0x10000;

constexpr bool is_among(char32_t unit, char32_t surrogates) {
  return unit >= surrogates && unit < surrogates + surrogate_count;
}

char32_t from_windows(char c) {
  const std::size_t byte = byte_of(c);
  return byte >= 0x80 && byte < 0xA0 ? windows_extras[byte - 0x80] : byte_of(c);
}

std::optional<char> to_windows(char32_t c) {
  if (c < 0x80 || (c >= 0xA0 && c <= 0xFF)) return static_cast<char>(c);
  const auto extra = windows_extras.find(c);
  if (extra == std::u32string_view::npos) return std::nullopt;
  return static_cast<char>(0x80 + extra);
}

bool append_from_utf16(std::string& out, std::string_view bytes, Encoding encoding) {
  if (bytes.size() % 2 != 0) return false;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t c = unit_at(bytes, at, encoding);
    if (is_among(c, low_surrogates)) return false;
    if (is_among(c, high_surrogates)) {
      at += 2;
      const char32_t low = at < bytes.size() ? unit_at(bytes, at, encoding) : 0;
      if (!is_among(low, low_surrogates)) return false;
      c = beyond_16_bits + (c - high_surrogates) * surrogate_count + (low - low_surrogates);
    }
    append_utf8(out, c);
  }
  return true;
}

void append_to_utf16(std::string& out, char32_t c, Encoding encoding) {
  const auto append_unit = [&](char32_t unit) {
    std::array bytes{static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    if (encoding == Encoding::utf16be) std::swap(bytes[0], bytes[1]);
    out.append(bytes.data(), bytes.size());
  };
  if (c < beyond_16_bits) {
    append_unit(c);
  } else {
    append_unit(high_surrogates + (c - beyond_16_bits) / surrogate_count);
    append_unit(low_surrogates + (c - beyond_16_bits) % surrogate_count);
  }
}

}  // namespace

bool is_partial_bom(std::string_view bytes) {
  for (const auto& [bom, encoding] : boms) {
    if (bytes.size() < bom.size() && bom.starts_with(bytes)) return true;
  }
  return false;
}

Encoding take_bom(std::string_view& bytes) {
  for (const auto& [bom, encoding] : boms) {
    if (consume(bytes, bom)) return encoding;
  }
  return Encoding::utf8;
}

char32_t unit_at(std::string_view bytes, std::size_t offset, Encoding encoding) {
  const char32_t first = byte_of(bytes[offset]);
  if (unit_size(encoding) == 1) return first;
  const char32_t second = byte_of(bytes[offset + 1]);
  return encoding == Encoding::utf16le ? second << 8 | first : first << 8 | second;
}

std::size_t find_line_end(std::string_view bytes, Encoding encoding) {
  const std::size_t step = unit_size(encoding);
  for (std::size_t at = 0; at + step <= bytes.size(); at += step) {
    const char32_t unit = unit_at(bytes, at, encoding);
    if (unit == '\n' || unit == '\r') return at;
  }
  return std::string_view::npos;
}

bool append_decoded(std::string& out, std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) {
    if (!is_utf8(bytes)) return false;
    out += bytes;
  } else if (encoding == Encoding::windows1252) {
    for (const char c : bytes) append_utf8(out, from_windows(c));
  } else if (const std::size_t size = out.size(); !append_from_utf16(out, bytes, encoding)) {
    out.resize(size);
    return false;
  }
  return true;
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  std::string bytes;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (encoding != Encoding::windows1252) {
      append_to_utf16(bytes, c, encoding);
    } else if (const auto byte = to_windows(c)) {
      bytes += *byte;
    } else {
      return std::nullopt;
    }
  }
  return bytes;
}

}  // namespace parlor
