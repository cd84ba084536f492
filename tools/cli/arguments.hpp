// The values of a parsed command line.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/parse.hpp"

namespace parlor::cli {

/// Hands out options by their long names, and remembers which were asked for.
///
/// A mode reads the options that it understands and then calls `refuse_unread`, so an option
/// that means nothing there is an error without any list of what goes with what.
class Arguments {
 public:
  static constexpr auto any_number = std::numeric_limits<std::uint64_t>::max();

  explicit Arguments(CommandLine line);

  const std::vector<std::string>& operands() const { return line_.operands; }

  bool has(std::string_view name) { return last(name) != nullptr; }

  /// The value of the option's last use.
  std::optional<std::string> text(std::string_view name);

  /// The same, where an empty value is an error.
  std::optional<std::string> filled_text(std::string_view name);

  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least = 0,
                                      std::uint64_t most = any_number);

  /// The enumerator that stands where the value does among the option's choices.
  template <class Enum>
  std::optional<Enum> choice(std::string_view name) {
    const Setting* setting = last(name);
    if (setting == nullptr) return std::nullopt;
    return static_cast<Enum>(index_of_choice(*setting));
  }

  /// Every use of any of these options, in the order given.
  std::vector<Setting> all(const Names& names);

  /// Throws if an option was given that nobody has read; `mode` is like "with --list".
  void refuse_unread(std::string_view mode) const;

  /// Throws if there are more than `most` operands.
  void refuse_operands(std::size_t most, std::string_view advice) const;

  static std::size_t index_of_choice(const Setting& setting);

 private:
  const Setting* last(std::string_view name);

  CommandLine line_;
  std::set<const Option*> read_;
};

}  // namespace parlor::cli
