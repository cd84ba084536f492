#include "parlor/tree/table/mark.hpp"

#include <algorithm>
#include <initializer_list>

#include "parlor/text/strings.hpp"

namespace parlor::tree {
namespace {

bool is_among(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return equals_any_case(cell, word); });
}

/// The digits before a decimal mark that only zeros follow, or else all of `cell`.
std::string_view whole_part(std::string_view cell) {
  const std::size_t mark = cell.find_last_not_of('0');
  if (mark == cell.npos || mark + 1 == cell.size() || !contains(".,", cell[mark])) return cell;
  return parse_number(cell.substr(0, mark)) ? cell.substr(0, mark) : cell;
}

}  // namespace

// A spreadsheet saves TRUE and FALSE in its own language.
Mark mark_of(std::string_view cell) {
  cell = whole_part(cell);
  if (cell.empty()) return Mark::empty;
  if (cell.size() == 1) {
    const char letter = ascii_lower(cell.front());
    if (letter == '1' || letter == 'y') return Mark::yes;
    if (letter == '0' || letter == 'n') return Mark::no;
    if (letter == 'x') return Mark::cross;
    return letter == '?' ? Mark::unknown : Mark::other;
  }
  if (is_among(cell, {"yes", "true", "wahr", "vrai", "verdadero", "vero", "waar"}))
    return Mark::yes;
  if (is_among(cell, {"no", "false", "falsch", "faux", "falso", "onwaar"})) return Mark::no;
  return Mark::other;
}

bool is_answer_word(std::string_view cell) {
  return is_among(cell, {"yes", "no", "true", "false"});
}

// Three zeros may be a thousand.
std::string_view without_decimals(std::string_view cell) {
  const std::string_view whole = whole_part(cell);
  return cell.size() - whole.size() <= 3 ? whole : cell;
}

}  // namespace parlor::tree
