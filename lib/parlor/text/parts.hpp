// Views that point into one text, and what lies around them.
#pragma once

#include <cstddef>
#include <string_view>

namespace parlor {

constexpr std::string_view part_before(std::string_view whole, std::string_view part) {
  return whole.substr(0, static_cast<std::size_t>(part.data() - whole.data()));
}

constexpr std::string_view part_after(std::string_view whole, std::string_view part) {
  return whole.substr(part_before(whole, part).size() + part.size());
}

/// From the start of `first` to the end of `last`.
constexpr std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

/// From the end of `first` to the start of `last`.
constexpr std::string_view between(std::string_view first, std::string_view last) {
  return {first.data() + first.size(), last.data()};
}

/// What follows the last LF.
constexpr std::string_view last_line(std::string_view text) {
  return text.substr(text.rfind('\n') + 1);
}

/// The spaces and tabs at the start of the line where `part` starts.
constexpr std::string_view indent_at(std::string_view whole, std::string_view part) {
  const std::string_view line = last_line(part_before(whole, part));
  return line.substr(0, line.find_first_not_of(" \t"));
}

/// What `inner` adds to the indentation `outer`, if it continues it.
constexpr std::string_view indent_step(std::string_view outer, std::string_view inner) {
  return inner.starts_with(outer) ? inner.substr(outer.size()) : "";
}

}  // namespace parlor
