// Numbers that add up exactly, so that 0.1 and 0.2 make 0.3 on every machine.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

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
  /// In 1024s and rounded up, as `numfmt --to=iec` has it: 512, 1.5K, 12M.
  std::string human() const;
  double rounded() const {
    return static_cast<double>(whole_) + static_cast<double>(part()) / 1e18;
  }

  bool operator==(const Decimal& other) const { return (*this <=> other) == 0; }
  std::strong_ordering operator<=>(const Decimal& other) const {
    return std::pair(whole_, part()) <=> std::pair(other.whole_, other.part());
  }

 private:
  static constexpr std::int64_t one = 1'000'000'000'000'000'000;

  static constexpr int place_bits = 4;

  Decimal(std::int64_t whole, std::int64_t part, int places);

  /// What is left above `whole_`, in units of which `one` makes 1.
  std::int64_t part() const { return static_cast<std::int64_t>(rest_ >> place_bits); }
  /// The places that it is written with, at the least.
  int places() const { return static_cast<int>(rest_ % (1U << place_bits)); }

  std::int64_t whole_ = 0;  // Rounded down.
  std::uint64_t rest_ = 0;
};

}  // namespace parlor
