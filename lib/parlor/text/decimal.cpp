#include "parlor/text/decimal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parlor/text/strings.hpp"

namespace parlor {
namespace {

/// Takes the like of "e-3" off the end of `text`. A double's exponents have three digits.
std::optional<int> take_exponent(std::string_view& text) {
  const std::size_t at = text.find_first_of("eE");
  if (at == text.npos) return 0;
  std::string_view digits = text.substr(at + 1);
  text = text.substr(0, at);
  const int sign = !consume(digits, "+") && consume(digits, "-") ? -1 : 1;
  const auto size = digits.size() <= 3 ? parse_number(digits) : std::nullopt;
  return size ? std::optional(sign * static_cast<int>(*size)) : std::nullopt;
}

}  // namespace

std::optional<Decimal> Decimal::parse(std::string_view text) {
  if (const auto whole = parse_number(text); whole && *whole < one) {
    return Decimal(static_cast<std::int64_t>(*whole));
  }
  const bool is_negative = !consume(text, "+") && consume(text, "-");
  const std::optional<int> exponent = take_exponent(text);
  const std::string_view before = take_until(text, '.');
  const std::string digits = std::string(before).append(text);
  if (!exponent || digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;

  Decimal number;
  auto power = std::ssize(before) + *exponent;
  for (const char digit : digits) {
    --power;
    if (digit == '0') continue;
    if (power >= most_digits || power < -most_digits) return std::nullopt;
    std::int64_t worth = digit - '0';
    for (auto zeros = (power + most_digits) % most_digits; zeros > 0; --zeros) worth *= 10;
    (power < 0 ? number.part_ : number.whole_) += worth;
  }
  number.places_ = static_cast<int>(std::clamp<decltype(power)>(-power, 0, most_digits));
  return is_negative ? -number : number;
}

std::optional<Decimal> Decimal::plus(const Decimal& other) const {
  Decimal sum(whole_ + other.whole_);
  sum.part_ = part_ + other.part_;
  sum.places_ = std::max(places_, other.places_);
  if (sum.part_ >= one) {
    sum.part_ -= one;
    ++sum.whole_;
  }
  if (sum.whole_ >= one || sum.whole_ < -one) return std::nullopt;
  return sum;
}

Decimal Decimal::operator-() const {
  Decimal negated = *this;
  negated.whole_ = -whole_ - (part_ > 0 ? 1 : 0);
  negated.part_ = part_ > 0 ? one - part_ : 0;
  return negated;
}

std::string Decimal::text() const {
  if (places_ == 0) return fmt::format_int(whole_).str();
  const Decimal size = whole_ < 0 ? -*this : *this;
  std::string text = fmt::format("{}{}.{:018}", whole_ < 0 ? "-" : "", size.whole_, size.part_);
  text.resize(text.size() - static_cast<std::size_t>(most_digits - places_));
  return text;
}

}  // namespace parlor
