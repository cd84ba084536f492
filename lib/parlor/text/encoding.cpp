#include "parlor/text/encoding.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "parlor/text/scan.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {
namespace {

constexpr std::array<std::pair<std::string_view, Encoding>, 3> boms{{
    {"\xEF\xBB\xBF", Encoding::utf8},
    {"\xFF\xFE", Encoding::utf16le},
    {"\xFE\xFF", Encoding::utf16be},
}};

constexpr std::array iconv_names{"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};

/// Opening a converter loads a module, so each is opened once a thread.
iconv_t converter(Encoding from, Encoding to) {
  struct Open {
    iconv_t handle = nullptr;
    ~Open() {
      if (handle != nullptr) ::iconv_close(handle);
    }
  };
  thread_local std::array<std::array<Open, iconv_names.size()>, iconv_names.size()> all;
  const auto [source, target] =
      std::array{static_cast<std::size_t>(from), static_cast<std::size_t>(to)};
  Open& open = all.at(source).at(target);
  if (open.handle != nullptr) return open.handle;
  iconv_t handle = ::iconv_open(iconv_names.at(target), iconv_names.at(source));
  if (reinterpret_cast<std::intptr_t>(handle) == -1) {
    throw std::system_error(errno, std::generic_category(), "iconv lacks an encoding");
  }
  return open.handle = handle;
}

/// Windows-1252 leaves five bytes undefined. iconv refuses them, but Windows and the web read each
/// as the code point of that number, and stored files rely on it.
constexpr bool is_undefined_in_1252(char32_t c) {
  return c == 0x81 || c == 0x8D || c == 0x8F || c == 0x90 || c == 0x9D;
}

/// Appends `bytes` in another encoding, as far as they can be converted; tells if all could.
bool convert(std::string_view bytes, Encoding from, Encoding to, std::string& out) {
  std::array<char, 1024> piece;
  while (!bytes.empty()) {
    char* source = const_cast<char*>(bytes.data());
    char* target = piece.data();
    std::size_t left = bytes.size();
    std::size_t room = piece.size();
    ::iconv(converter(from, to), &source, &left, &target, &room);
    out.append(piece.data(), target);
    if (left < bytes.size()) {
      bytes.remove_prefix(bytes.size() - left);
    } else if (from == Encoding::windows1252 && is_undefined_in_1252(byte_of(bytes.front()))) {
      append_utf8(out, byte_of(bytes.front()));
      bytes.remove_prefix(1);
    } else {
      const char32_t c = take_code_point(bytes);
      if (to != Encoding::windows1252 || !is_undefined_in_1252(c)) return false;
      out += static_cast<char>(c);
    }
  }
  return true;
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

Encoding encoding_of(std::string_view line, Encoding marked) {
  return marked != Encoding::utf8 || is_utf8(line) ? marked : Encoding::windows1252;
}

char32_t unit_at(std::string_view bytes, std::size_t offset, Encoding encoding) {
  const char32_t first = byte_of(bytes[offset]);
  if (unit_size(encoding) == 1) return first;
  const char32_t second = byte_of(bytes[offset + 1]);
  return encoding == Encoding::utf16le ? second << 8 | first : first << 8 | second;
}

std::size_t find_line_end(std::string_view bytes, Encoding encoding) {
  const auto is_end = [](auto unit) { return unit == '\n' || unit == '\r'; };
  const std::size_t step = unit_size(encoding);
  for (std::size_t at = step == 1 ? find_byte(bytes, is_end) : 0; at + step <= bytes.size();
       at += step) {
    if (is_end(unit_at(bytes, at, encoding))) return at;
  }
  return std::string_view::npos;
}

bool append_decoded(std::string& out, std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) {
    if (!is_utf8(bytes)) return false;
    out += bytes;
    return true;
  }
  const std::size_t size = out.size();
  if (convert(bytes, encoding, Encoding::utf8, out)) return true;
  out.resize(size);
  return false;
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  std::string bytes;
  if (!convert(text, Encoding::utf8, encoding, bytes)) return std::nullopt;
  return bytes;
}

}  // namespace parlor
