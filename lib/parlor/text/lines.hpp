// Numbered lines of a text in memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "parlor/text/strings.hpp"

namespace parlor {

/// A cursor over the lines of a text whose lines end in LF; the last one may lack it.
class Lines {
 public:
  explicit Lines(std::string_view text = {}, std::size_t first_number = 1)
      : rest_(text), number_(first_number - 1) {}

  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    ++number_;
    return take_until(rest_, '\n');
  }

  /// The next line that is not blank, as it stands.
  std::optional<std::string_view> next_filled() {
    auto line = next();
    while (line && trim_left(*line).empty()) line = next();
    return line;
  }

  /// The number of the line that was returned last.
  std::size_t number() const { return number_; }

  /// The text below that line.
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::size_t number_;
};

}  // namespace parlor
