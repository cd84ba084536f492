#include "parlor/io/decoder.hpp"

#include <cstdint>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor {

std::string_view Decoder::decode(std::string_view& bytes, bool at_end) {
  if (!encoding_) {
    if (!at_end && is_partial_bom(bytes)) return {};
    encoding_ = take_bom(bytes);
  }
  skip_lf_after_cr(bytes);

  if (encoding() == Encoding::utf8) {
    const std::string_view whole_lines = bytes.substr(0, bytes.rfind('\n') + 1);
    if (const std::size_t count = count_clean_lines(whole_lines).value_or(0); count > 0) {
      line_ += count;
      bytes.remove_prefix(whole_lines.size());
      return whole_lines;
    }
  }

  decoded_.clear();
  while (!bytes.empty()) {
    const std::size_t end = find_line_end(bytes, encoding());
    const bool is_ended = end != std::string_view::npos;
    if ((!is_ended && !at_end) || !append_line(bytes.substr(0, end))) break;
    after_cr_ = is_ended && unit_at(bytes, end, encoding()) == '\r';
    bytes.remove_prefix(is_ended ? end + unit_size(encoding()) : bytes.size());
    skip_lf_after_cr(bytes);
  }
  return decoded_;
}

// A CR ends its line at once, so the LF of a CRLF may come with the next piece.
void Decoder::skip_lf_after_cr(std::string_view& bytes) {
  if (!after_cr_ || bytes.size() < unit_size(encoding())) return;
  if (unit_at(bytes, 0, encoding()) == '\n') bytes.remove_prefix(unit_size(encoding()));
  after_cr_ = false;
}

// A bad line throws only if it is the first of its piece; otherwise it ends the piece.
bool Decoder::append_line(std::string_view line) {
  const std::size_t start = decoded_.size();
  const bool is_well_formed = append_decoded(decoded_, line, encoding());
  const bool is_legacy = !is_well_formed && encoding() == Encoding::utf8;
  if (is_legacy) append_decoded(decoded_, line, Encoding::windows1252);

  const bool is_binary = contains(std::string_view(decoded_).substr(start), '\0');
  if (is_binary || !(is_well_formed || is_legacy)) {
    decoded_.resize(start);
    if (start > 0) return false;
    if (is_binary) throw Error(place(), "a NUL byte: this is a binary file; save it as UTF-8 text");
    throw Error(place(), "the UTF-16 text is damaged or cut short");
  }
  if (is_legacy && warn_) {
    std::exchange(warn_, nullptr)(place(), "not UTF-8, so read as Windows-1252");
  }
  decoded_ += '\n';
  ++line_;
  return true;
}

std::optional<std::size_t> count_clean_lines(std::string_view bytes) {
  // Counting in single bytes, a stretch at a time, lets the compiler use vector instructions.
  constexpr std::size_t stretch = 240;
  std::size_t count = 0;
  std::uint8_t all = 0;
  for (std::size_t at = 0; at < bytes.size(); at += stretch) {
    std::uint8_t ends = 0;
    std::uint8_t odd = 0;
    for (const char c : bytes.substr(at, stretch)) {
      ends = static_cast<std::uint8_t>(ends + (c == '\n' ? 1 : 0));
      odd = static_cast<std::uint8_t>(odd + (c == '\r' ? 1 : 0) + (c == '\0' ? 1 : 0));
      all |= byte_of(c);
    }
    if (odd > 0) return std::nullopt;
    count += ends;
  }
  if (all >= 0x80 && !is_utf8(bytes)) return std::nullopt;
  return count;
}

std::string decode_argument(std::string_view bytes, const Warn& warn) {
  std::string text;
  if (append_decoded(text, bytes, Encoding::utf8)) return text;
  append_decoded(text, bytes, Encoding::windows1252);
  if (warn) warn({}, quote(bytes) + " is not UTF-8, so read as Windows-1252");
  return text;
}

}  // namespace parlor
