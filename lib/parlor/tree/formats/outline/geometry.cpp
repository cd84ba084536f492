// Reads the guides of a program that nobody here has seen. Any mark with dashes after it is a fork,
// and any mark is a stroke if it stands right below a fork or a stroke.
#include <algorithm>
#include <vector>

#include "parlor/text/scan.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/formats/outline/outline.hpp"

namespace parlor::tree::outline {
namespace {

/// More than in "+------" is a rule or the edge of a box.
constexpr std::size_t most_dashes = 6;

bool is_among(std::u32string_view set, char32_t c) { return set.find(c) != set.npos; }

bool is_mark(char32_t c) {
  return c < 0x80 ? is_among(U"|:!+`'\\*^;", c) : !is_letter(c) && c != 0xA0;
}

char32_t first_of(std::string_view text) { return text.empty() ? ' ' : take_code_point(text); }

/// Takes the dashes of a fork, with a joint or an arrow's head at their end, and counts them.
std::size_t take_dashes(std::string_view& text) {
  const char32_t dash = first_of(text);
  if (!is_among(U"-_=~─━═╌╍┄┅┈┉╴·‒–—", dash)) return 0;
  std::size_t count = 0;
  std::string_view rest = text;
  for (; first_of(rest) == dash; ++count) take_code_point(rest);
  if (count > most_dashes) return 0;
  text = rest;
  std::string_view after = text;
  if (!after.empty() && is_among(U">▶►▸→●○•┬┮╮╼", take_code_point(after)) &&
      after.starts_with(' ')) {
    text = after;
  }
  return count;
}

struct Guided {
  /// The line with the usual guides.
  std::string line = {};
  std::string_view text = {};
  /// The columns of its strokes, and then of its fork.
  std::vector<std::size_t> marks = {};
  bool has_fork = false;
};

Guided guided(std::string_view rest, const std::vector<std::size_t>& above) {
  Guided found;
  while (!found.has_fork) {
    while (consume(rest, " ")) found.line += ' ';
    if (rest.empty()) break;
    std::string_view after = rest;
    const char32_t mark = take_code_point(after);
    const std::size_t dashes = take_dashes(after);
    const bool is_spaced = first_of(after) == ' ';
    found.has_fork = dashes > 1 ? is_mark(mark) || (is_spaced && is_among(U"LTo", mark))
                                : dashes == 1 && is_mark(mark) && is_spaced;
    const bool is_stroke = dashes == 0 && is_spaced && is_mark(mark) &&
                           std::ranges::binary_search(above, found.line.size());
    if (!found.has_fork && !is_stroke) break;
    found.marks.push_back(found.line.size());
    found.line.append("|").append(dashes, '-').append(found.has_fork ? " " : "");
    rest = after;
  }
  found.text = trim(rest);
  found.line += found.text;
  return found;
}

/// A mark may also be repeated once for each level, as in "a", ". b", ". . c".
std::optional<std::string> with_blanks_for_marks(std::string_view text) {
  Lines second(text);
  second.next_filled();
  const std::string_view start = second.next_filled().value_or(" ").substr(0, 1);
  if (!contains(".>:!~=", start)) return std::nullopt;
  const std::string set = std::string(start) + ' ';
  std::string drawing;
  std::size_t step = 0;
  std::size_t above = 0;
  bool is_deep = false;
  for (Lines lines(text); const auto line = lines.next(); drawing += '\n') {
    if (trim(*line).empty()) continue;
    const std::size_t width = line->find_first_not_of(set);
    if (width == line->npos || (*line)[width] == '/') return std::nullopt;
    const std::size_t marks = count_byte(line->substr(0, width), start[0]);
    if (step == 0) step = marks;
    if (marks > 0 && (marks % step != 0 || marks > above + step)) return std::nullopt;
    is_deep |= marks > step;
    above = marks;
    drawing.append(marks, ' ').append(line->substr(width));
  }
  return is_deep ? std::optional(drawing) : std::nullopt;
}

}  // namespace

std::optional<std::string> with_usual_guides(std::string_view text) {
  std::string drawing;
  std::vector<std::size_t> above;
  std::size_t forks = 0;
  bool is_unusual = false;
  bool has_stroke = false;
  bool is_all_drawn = true;
  bool is_first = true;
  for (Lines lines(text); const auto line = lines.next(); drawing += '\n') {
    Guided found = is_first ? Guided() : guided(*line, above);
    is_first = is_first && trim(*line).empty();
    const bool differs = !found.marks.empty() && found.text != parse_line(*line).text;
    drawing += differs ? found.line : *line;
    is_unusual |= differs;
    forks += found.has_fork ? 1U : 0U;
    has_stroke |= found.marks.size() > (found.has_fork ? 1U : 0U);
    is_all_drawn &= !found.marks.empty() || found.text.empty() || !line->starts_with(' ');
    above = std::move(found.marks);
  }
  // Without a stroke to bear them out, forks must be all that sets any line in.
  if (!is_unusual || forks < 2 || (!has_stroke && !is_all_drawn))
    return with_blanks_for_marks(text);
  return drawing;
}

}  // namespace parlor::tree::outline
