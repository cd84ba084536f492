// What the keys of a JSON tree mean.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "parlor/text/strings.hpp"

namespace parlor::tree::json {

enum class Key { question, guess, text, value, name, yes, no, left, right, children, unknown };

constexpr bool holds_text(Key key) { return key <= Key::name; }
constexpr bool holds_branch(Key key) { return key >= Key::yes && key <= Key::right; }

inline Key key_named(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, Key>, 16> known{{
      {"q", Key::question},
      {"y", Key::yes},
      {"n", Key::no},
      {"name", Key::name},
      {"children", Key::children},
      {"question", Key::question},
      {"yes", Key::yes},
      {"no", Key::no},
      {"guess", Key::guess},
      {"answer", Key::guess},
      {"text", Key::text},
      {"value", Key::value},
      {"left", Key::left},
      {"right", Key::right},
      {"leftNode", Key::left},
      {"rightNode", Key::right},
  }};
  for (const auto& [spelling, key] : known) {
    if (name.size() == spelling.size() && equals_any_case(name, spelling)) return key;
  }
  return Key::unknown;
}

}  // namespace parlor::tree::json
