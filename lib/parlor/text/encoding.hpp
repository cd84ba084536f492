// The encodings that people's text files come in, to and from UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

enum class Encoding { utf8, utf16le, utf16be, windows1252 };

/// The bytes in one code unit.
constexpr std::size_t unit_size(Encoding encoding) {
  return encoding == Encoding::utf16le || encoding == Encoding::utf16be ? 2 : 1;
}

/// Whether more bytes could still make `bytes` a byte-order mark.
bool is_partial_bom(std::string_view bytes);

/// Takes a byte-order mark off `bytes` and tells what it means; none means UTF-8.
Encoding take_bom(std::string_view& bytes);

/// The one rule for the encoding of a line: what the file's byte-order mark says, else UTF-8, else
/// Windows-1252. Stored files rely on it, and it never grows: other encodings are for iconv(1).
Encoding encoding_of(std::string_view line, Encoding marked = Encoding::utf8);

/// The code unit that starts at `offset`.
char32_t unit_at(std::string_view bytes, std::size_t offset, Encoding encoding);

/// The offset of the first CR or LF, or npos.
std::size_t find_line_end(std::string_view bytes, Encoding encoding);

/// Appends `bytes` as UTF-8, or returns false and appends nothing if they are malformed.
bool append_decoded(std::string& out, std::string_view bytes, Encoding encoding);

/// UTF-8 `text` in another encoding, if that can hold it.
std::optional<std::string> encode(std::string_view text, Encoding encoding);

}  // namespace parlor
