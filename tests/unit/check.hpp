// What the unit tests share.
#pragma once

#include <boost/test/unit_test.hpp>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "parlor/io/error.hpp"

namespace parlor::test {

/// The message that `action` throws, or "no error".
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

/// Collects warnings, a line each.
struct Warnings {
  std::string text;

  Warn sink() {
    return [this](Place place, std::string_view warning) {
      text.append(message_prefix(place)).append(warning).append("\n");
    };
  }
};

/// Seeded choices for property tests, the same on every platform.
class Chance {
 public:
  explicit Chance(unsigned seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }

  template <class Range>
  const auto& among(const Range& items) {
    return items[below(std::size(items))];
  }

 private:
  std::mt19937 engine_;
};

}  // namespace parlor::test
