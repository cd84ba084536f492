#include "parlor/tree/syntax/path_list.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include "parlor/text/parts.hpp"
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

// Names start with numbers too, so a size must be set off as a program sets it off: by a tab, by
// several spaces, or by padding on its left. Padded numbers must end in one column, or else they
// are the items of an indented outline. wc pads no further than its widest number, so there a line
// may have none of these; a last line "total" that holds the sum then vouches for it.

constexpr std::string_view size_digits = "0123456789";

std::string_view take_run(std::string_view& text, std::string_view set) {
  const std::string_view run = text.substr(0, text.find_first_not_of(set));
  text.remove_prefix(run.size());
  return run;
}

struct SizedLine {
  std::string_view size;
  std::string_view path;
  bool is_padded;
  /// The blanks after the size, and the column where they start.
  std::string_view gap;
  std::size_t column;
};

/// A size is like 12, 4.0K, 4,0K or 3MiB; "1.2" alone numbers a section.
std::optional<SizedLine> split_size(std::string_view line) {
  std::string_view rest = line;
  const std::size_t padding = take_run(rest, " ").size();
  if (take_run(rest, size_digits).empty()) return std::nullopt;
  const bool has_point = consume(rest, ".") || consume(rest, ",");
  if (has_point && take_run(rest, size_digits).empty()) return std::nullopt;
  const std::string_view unit = take_run(rest, "kKMGTPEiB");
  if (unit.size() > 3 || (has_point && unit.empty())) return std::nullopt;
  const std::size_t column = line.size() - rest.size();
  const std::string_view gap = take_run(rest, " \t");
  if (gap.empty() || rest.empty()) return std::nullopt;
  return SizedLine{line.substr(padding, column - padding), rest, padding > 0, gap, column};
}

/// Takes the lines of a list in turn, and says whether it is one with sizes.
class SizeDetector {
 public:
  /// False once it cannot be.
  bool add_line(std::string_view line) {
    const auto sized = split_size(line);
    if (!sized) return false;
    has_lines_ = true;
    if (!contains(sized->gap, '\t')) {
      if (sized->is_padded && width_ == 0) width_ = sized->column;
      if (sized->is_padded && sized->column != width_) return false;
      narrowest_ = std::min(narrowest_, sized->column);
      if (narrowest_ < width_) return false;
      needs_total_ = needs_total_ || (!sized->is_padded && sized->gap.size() == 1);
    }

    const std::uint64_t count = parse_number(sized->size).value_or(0);
    std::string_view name = trim(sized->path);
    const std::string_view numbers = take_run(name, "0123456789 ");
    is_total_ = name == "total" && count == sum_;
    sum_ += count;
    if (!is_total_) return true;
    // xargs may run wc several times, each with a width and a total of its own.
    further_counts_ = split_words(numbers, " ").size();
    sum_ = width_ = 0;
    narrowest_ = line.npos;
    return true;
  }

  bool has_sizes() const { return has_lines_ && (is_total_ || !needs_total_); }

  /// The numbers after the first: wc gives three unless it is told which.
  std::size_t further_counts() const { return further_counts_; }

 private:
  bool has_lines_ = false;
  bool needs_total_ = false;
  bool is_total_ = false;
  std::size_t width_ = 0;
  std::size_t narrowest_ = std::string_view::npos;
  std::size_t further_counts_ = 0;
  std::uint64_t sum_ = 0;
};

/// Moves the other figures of a line from its path to its size: wc's counts, or du's --time.
void widen_size(SizedLine& line, std::size_t further_counts) {
  for (; further_counts > 0; --further_counts) {
    const auto next = split_size(line.path);
    if (!next) break;
    line.size = spanning(line.size, next->size);
    line.path = next->path;
  }
  std::string_view rest = line.path;
  const std::string_view figure = take_run(rest, "0123456789-: ");
  if (figure.empty() || !consume(rest, "\t") || rest.empty()) return;
  line.size = spanning(line.size, figure);
  line.path = rest;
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

bool has_sizes(const Source& source) {
  SizeDetector detector;
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    if (!detector.add_line(*line)) return false;
  }
  return detector.has_sizes();
}

std::vector<std::string_view> take_sizes(std::span<Path> lines) {
  SizeDetector detector;
  const auto fits = [&](const Path& line) { return detector.add_line(line.text); };
  if (!std::ranges::all_of(lines, fits) || !detector.has_sizes()) return {};
  std::vector<std::string_view> sizes;
  for (Path& line : lines) {
    SizedLine sized = split_size(line.text).value();
    widen_size(sized, detector.further_counts());
    sizes.push_back(sized.size);
    line.text = sized.path;
  }
  return sizes;
}

}  // namespace parlor::tree
