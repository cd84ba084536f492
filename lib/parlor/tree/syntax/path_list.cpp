#include "parlor/tree/syntax/path_list.hpp"

#include <utility>

#include "parlor/text/utf8.hpp"
#include "parlor/tree/syntax/outline_line.hpp"

namespace parlor::tree {
namespace {

bool has_drive(std::string_view line) {
  return line.size() > 2 && is_ascii_letter(line.front()) && line.substr(1).starts_with(":\\");
}

/// A slash at the end is no evidence: people write folders so in outlines too.
bool has_steps(std::string_view line) {
  return has_drive(line) || contains(line.substr(0, line.size() - 1), '/');
}

/// "Q: and/or?" and "url: http://a/b" are no paths.
bool has_tag_or_key(std::string_view line) {
  const std::string_view step = line.substr(0, line.find('/'));
  return !has_drive(line) && step.substr(0, step.size() - 1).find_first_of(":\t") != step.npos;
}

bool starts_oddly(std::string_view line, const outline::Line& parsed) {
  const char first = line.front();
  const bool is_ordinary =
      is_ascii_letter(first) || is_digit(first) || !is_ascii(first) || contains("./_~@$", first);
  return !is_ordinary || !parsed.is_flush();
}

}  // namespace

bool is_mostly_paths(const Source& source) {
  // Tags may look like drives, and the slashes of a comment like steps.
  const std::string_view text = trim_left(source.text);
  if (text.starts_with("// ") || (text.starts_with("Q:") && contains(text, "\nA:"))) return false;
  // Other formats fail within their first lines, so that a large one is not read twice.
  constexpr std::size_t most_odd_at_first = 100;
  std::size_t count = 0;
  std::size_t plain = 0;
  std::size_t odd = 0;
  std::size_t short_forks = 0;
  std::size_t with_steps = 0;
  bool is_first_odd = false;
  std::string_view above;
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    const outline::Line parsed = outline::parse_line(*line);
    const bool is_nested = std::exchange(above, *line).ends_with('/') && !parsed.margin.empty();
    // One name may start like a fork of one dash.
    const bool is_drawn =
        parsed.marker == outline::Marker::guide && (parsed.fork_width != 2 || ++short_forks > 1);
    if (is_drawn || is_nested) return false;
    const bool is_odd = starts_oddly(*line, parsed) || has_tag_or_key(*line);
    if (++count == 1) is_first_odd = is_odd || has_drive(*line);
    if (is_odd && ++odd > most_odd_at_first + plain) return false;
    if (!has_steps(*line)) continue;
    ++with_steps;
    if (!is_odd) ++plain;
  }
  return 2 * with_steps > count && odd <= 1 + plain / 10 &&
         (plain >= 2 || (plain == 1 && is_first_odd && count > 1));
}

}  // namespace parlor::tree
