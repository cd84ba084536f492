#include "parlor/tree/links/values.hpp"

#include <algorithm>
#include <array>

#include "parlor/text/escape.hpp"
#include "parlor/text/sheet_number.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree {
namespace {

/// What databases, R, pandas and accountants write in place of a number.
bool is_no_value(std::string_view cell) {
  constexpr std::array words{"", "null", "na", "n/a", "#n/a", "nan", "none", "\\N", "-", "–", "—"};
  return std::ranges::any_of(words, [&](auto word) { return equals_any_case(cell, word); });
}

}  // namespace

void Values::preview(std::string_view cell, std::size_t line) {
  if (point_ != 0) return;
  point_ = read_sheet_number(cell).point;
  if (point_ != 0) of_point_ = {std::string(cell), line};
}

Value Values::read(std::string_view cell, Place place) {
  cell = trim(cell);
  if (is_no_value(cell)) return {};
  const auto [fault, number, point, unit] =
      read_sheet_number(cell, point_ != 0 ? point_ : presumed_point(cell));
  switch (fault) {
    case SheetNumber::Fault::none: break;
    case SheetNumber::Fault::no_number: throw Error(place, "{} is no number", quote(cell));
    case SheetNumber::Fault::ambiguous:
      throw Error(place,
                  "nothing tells whether {} has thousands or decimals; save the numbers without "
                  "a mark for thousands, or with other than three decimals",
                  quote(cell));
    case SheetNumber::Fault::too_long:
      throw over_limit(place, "{} is over the limit of {} digits, so it would not be exact",
                       quote(cell), Decimal::most_digits);
  }
  if (point != 0 && point_ == 0) {
    point_ = point;
    of_point_ = {std::string(cell), place.line};
  } else if (point != 0 && point != point_) {
    throw Error(place, "{} and {} on line {} differ in their decimal mark", quote(cell),
                quote(of_point_.cell), of_point_.line);
  }
  if (number != Decimal()) check_unit(unit, cell, place);
  return {std::string(cell), number};
}

// Spreadsheets part cells with semicolons where the comma is the decimal mark. Programs do so
// anywhere, so a point under semicolons tells nothing.
char Values::presumed_point(std::string_view cell) const {
  if (origin_ == Origin::commas) return '.';
  if (origin_ == Origin::semicolons && contains(cell, ',')) return ',';
  return origin_ == Origin::document && contains(cell, '.') ? '.' : '\0';
}

// Accountants give the currency in some rows only, but 0.5 beside 50% may be either.
void Values::check_unit(std::string_view unit, std::string_view cell, Place place) {
  if (unit_ == unit || (unit.empty() && unit_ && unit_ != "%")) return;
  if (unit_ && (!unit_->empty() || unit == "%")) {
    throw Error(place, "{} and {} on line {} differ in their unit", quote(cell),
                quote(of_unit_.cell), of_unit_.line);
  }
  unit_ = unit;
  of_unit_ = {std::string(cell), place.line};
}

Decimal exact_sum(const Decimal& a, const Decimal& b, Place place) {
  if (const auto sum = a.plus(b)) return *sum;
  throw over_limit(place, "the sum is over the limit of {} digits, so it would not be exact",
                   Decimal::most_digits);
}

}  // namespace parlor::tree
