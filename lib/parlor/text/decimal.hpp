// Numbers that add up exactly, so that 0.1 and 0.2 make 0.3 on every machine.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace parlor {

/// A fixed-point number, with up to 18 digits on either side of the point.
class Decimal {
 public:
  static constexpr int most_digits = 18;

  constexpr Decimal() = default;
  constexpr explicit Decimal(std::int64_t whole) : whole_(whole) {}

  /// Reads a number as programs write it, such as -1.50 or 2e-3; nothing if it has too many digits.
  static std::optional<Decimal> parse(std::string_view text);

  /// Nothing if the sum has too many digits. It has as many places as the longer of the two.
  std::optional<Decimal> plus(const Decimal& other) const;
  Decimal operator-() const;

  std::string text() const;
  double rounded() const { return static_cast<double>(whole_) + static_cast<double>(part_) / 1e18; }

  bool operator==(const Decimal& other) const { return (*this <=> other) == 0; }
  std::strong_ordering operator<=>(const Decimal& other) const {
    return std::tie(whole_, part_) <=> std::tie(other.whole_, other.part_);
  }

 private:
  static constexpr std::int64_t one = 1'000'000'000'000'000'000;

  std::int64_t whole_ = 0;  // Rounded down, so that the rest is never negative.
  std::int64_t part_ = 0;   // Of `one`.
  int places_ = 0;          // That it is written with.
};

}  // namespace parlor
