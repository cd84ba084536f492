// Numbers as spreadsheets save them: grouped, with either decimal mark, and with a currency.
#pragma once

#include <optional>
#include <string_view>

#include "parlor/text/decimal.hpp"

namespace parlor {

struct SheetNumber {
  enum class Fault { none, no_number, ambiguous, too_long };

  Fault fault = Fault::none;
  Decimal number = {};
  /// The decimal mark that it is written for, '.' or ','; 0 if it reads the same with both.
  char point = 0;
  /// A currency, or "%", which leaves the number as it is written.
  std::string_view unit = {};
};

/// Reads the like of 1,234.50, 1.234,50 €, 1 234, (5.00) and 12%. Only 1.234 and its kind can be
/// read in two ways; they take `point` for the decimal mark, and are ambiguous if it is 0.
SheetNumber read_sheet_number(std::string_view text, char point = 0);

}  // namespace parlor
