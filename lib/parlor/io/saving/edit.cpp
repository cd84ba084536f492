#include "parlor/io/edit.hpp"

#include <algorithm>

#include "parlor/text/encoding.hpp"
#include "parlor/text/parts.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {
namespace {

/// Passes over lines that may end in any way, and remembers how the last one did.
struct RawLines {
  std::string_view rest;
  std::string_view line_end = "\n";

  /// Takes a line, and returns it without its end.
  std::string_view take() {
    const std::string_view line = rest.substr(0, find_line_end(rest, Encoding::utf8));
    rest.remove_prefix(line.size());
    for (const std::string_view end : {"\r\n", "\r", "\n"}) {
      if (!consume(rest, end)) continue;
      line_end = end;
      break;
    }
    return line;
  }
};

/// Applies `edit` to `bytes`, which are the document's in UTF-8 or Windows-1252, or both by turns.
/// Decoding keeps lines apart and loses nothing, so the lines that change are encoded again whole.
std::string edit_lines(std::string_view bytes, const Document& document, const Edit& edit) {
  const std::string_view before = part_before(document.text(), edit.old_text);
  const std::string_view after = part_after(document.text(), edit.old_text);

  RawLines lines{bytes};
  for (auto count = std::ranges::count(before, '\n'); count > 0; --count) lines.take();
  std::string_view old_bytes = lines.take();
  for (auto count = std::ranges::count(edit.old_text, '\n'); count > 0; --count) {
    old_bytes = spanning(old_bytes, lines.take());
  }

  const Encoding encoding = encoding_of(is_ascii(old_bytes) ? bytes : old_bytes);
  const std::string new_lines = std::string(last_line(before))
                                    .append(replace_all(edit.new_text, '\n', lines.line_end))
                                    .append(after.substr(0, after.find('\n')));
  const auto new_bytes = encode(new_lines, encoding);
  if (!new_bytes || (encoding != Encoding::utf8 && !is_ascii(*new_bytes) && is_utf8(*new_bytes))) {
    throw Error(Place{document.name()},
                "the file is in Windows-1252, which cannot hold the new text; save it as UTF-8");
  }
  return std::string(part_before(bytes, old_bytes))
      .append(*new_bytes)
      .append(part_after(bytes, old_bytes));
}

}  // namespace

std::string apply_edit(const Document& document, const Edit& edit) {
  std::string_view bytes = document.bytes();
  const Encoding marked = take_bom(bytes);
  std::string edited(part_before(document.bytes(), bytes));
  if (marked == Encoding::utf8) return edited += edit_lines(bytes, document, edit);
  std::string narrow;
  append_decoded(narrow, bytes, marked);
  const auto wide = encode(edit_lines(narrow, document, edit), marked);
  if (!wide) throw Error(Place{document.name()}, "the new text is not UTF-8");
  return edited += *wide;
}

}  // namespace parlor
