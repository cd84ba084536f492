// A place in a diagram, whose statements and texts may run over several lines.
#pragma once

#include <algorithm>
#include <string_view>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::mermaid_format {

inline constexpr std::string_view blanks = " \t\r";
inline constexpr std::string_view white_space = " \t\r\n";

class Cursor {
 public:
  explicit Cursor(const Source& source)
      : name_(source.name), rest_(source.text), line_(source.first_line) {}

  std::string_view rest() const { return rest_; }
  std::size_t line() const { return line_; }
  bool is_at_any(std::string_view set) const { return !rest_.empty() && contains(set, rest_[0]); }

  std::string_view take(std::size_t size) {
    const std::string_view part = rest_.substr(0, size);
    line_ += static_cast<std::size_t>(std::ranges::count(part, '\n'));
    rest_.remove_prefix(part.size());
    return part;
  }

  std::string_view take_while(std::string_view set) { return take(rest_.find_first_not_of(set)); }
  std::string_view take_to_any(std::string_view set) { return take(rest_.find_first_of(set)); }

  bool skip(std::string_view mark) { return rest_.starts_with(mark) && !take(mark.size()).empty(); }

  /// The text before `end`, which must come, and is skipped.
  std::string_view take_through(std::string_view end) {
    const std::size_t size = rest_.find(end);
    if (size == rest_.npos) throw Error(place(), "the closing {} is missing", quote(end));
    const std::string_view part = take(size);
    skip(end);
    return part;
  }

  Place place() const { return {name_, line_}; }

  [[noreturn]] void expected(std::string_view what) const {
    const std::string_view found = trim(rest_.substr(0, rest_.find('\n')));
    throw Error(place(), "expected {}, not {}", what,
                found.empty() ? "the end of the line" : quote(found));
  }

 private:
  std::string_view name_;
  std::string_view rest_;
  std::size_t line_;
};

}  // namespace parlor::tree::mermaid_format
