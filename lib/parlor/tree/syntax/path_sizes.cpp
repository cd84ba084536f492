// Names start with numbers too, so a size must be set off as a program sets it off: by a tab, by
// several spaces, or by padding on its left. Padded numbers must end in one column, or else they
// are the items of an indented outline. wc pads no further than its widest number, so there a line
// may have none of these; a last line "total" that holds the sum then vouches for it.
#include "parlor/tree/syntax/path_sizes.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "parlor/text/parts.hpp"

namespace parlor::tree {
namespace {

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

/// Hears the lines of a list in turn, and says whether it is one with sizes.
class SizeJudge {
 public:
  /// False once it cannot be.
  bool hear(std::string_view line) {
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

bool has_sizes(const Source& source) {
  SizeJudge judge;
  for (Lines lines = source.lines(); const auto line = lines.next_filled();) {
    if (!judge.hear(*line)) return false;
  }
  return judge.has_sizes();
}

std::vector<std::string_view> take_sizes(std::span<Path> lines) {
  SizeJudge judge;
  const auto fits = [&](const Path& line) { return judge.hear(line.text); };
  if (!std::ranges::all_of(lines, fits) || !judge.has_sizes()) return {};
  std::vector<std::string_view> sizes;
  for (Path& line : lines) {
    SizedLine sized = split_size(line.text).value();
    widen_size(sized, judge.further_counts());
    sizes.push_back(sized.size);
    line.text = sized.path;
  }
  return sizes;
}

}  // namespace parlor::tree
