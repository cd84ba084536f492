#include "parlor/io/edit.hpp"

#include <algorithm>

#include "parlor/text/encoding.hpp"
#include "parlor/text/parts.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {
namespace {

/// Passes over the lines of undecoded bytes, and remembers how the last one ended.
struct RawLines {
  std::string_view rest;
  Encoding encoding;
  std::string_view line_end = "\n";

  /// Takes a line, and returns it without its end.
  std::string_view take() {
    const std::string_view line = rest.substr(0, find_line_end(rest, encoding));
    rest.remove_prefix(line.size());
    if (consume_unit('\r')) {
      line_end = consume_unit('\n') ? "\r\n" : "\r";
    } else if (consume_unit('\n')) {
      line_end = "\n";
    }
    return line;
  }

  bool consume_unit(char32_t unit) {
    if (rest.size() < unit_size(encoding) || unit_at(rest, 0, encoding) != unit) return false;
    rest.remove_prefix(unit_size(encoding));
    return true;
  }
};

}  // namespace

// Decoding keeps lines apart and loses nothing, so the lines that change are encoded again whole.
std::string apply_edit(const Document& document, const Edit& edit) {
  const std::string_view text = document.text();
  const std::string_view before = part_before(text, edit.old_text);
  const std::string_view after = part_after(text, edit.old_text);

  RawLines lines{document.bytes(), Encoding::utf8};
  lines.encoding = take_bom(lines.rest);
  for (auto count = std::ranges::count(before, '\n'); count > 0; --count) lines.take();
  std::string_view old_bytes = lines.take();
  for (auto count = std::ranges::count(edit.old_text, '\n'); count > 0; --count) {
    old_bytes = spanning(old_bytes, lines.take());
  }

  const bool is_legacy = lines.encoding == Encoding::utf8 && !is_utf8(document.bytes()) &&
                         (is_ascii(old_bytes) || !is_utf8(old_bytes));
  const std::string new_lines = std::string(last_line(before))
                                    .append(replace_all(edit.new_text, '\n', lines.line_end))
                                    .append(after.substr(0, after.find('\n')));
  const auto new_bytes = encode(new_lines, is_legacy ? Encoding::windows1252 : lines.encoding);
  if (!new_bytes || (is_legacy && !is_ascii(*new_bytes) && is_utf8(*new_bytes))) {
    throw Error(Place{document.name()},
                "the file is in Windows-1252, which cannot hold the new text; save it as UTF-8");
  }
  return std::string(part_before(document.bytes(), old_bytes))
      .append(*new_bytes)
      .append(part_after(document.bytes(), old_bytes));
}

}  // namespace parlor
