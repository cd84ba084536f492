// A parsed command line: it fills the members that the options are bound to, and refuses what a
// mode does not take.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace parlor::cli {

/// Options, named by the addresses of their members.
using Members = std::vector<const void*>;

struct Arguments {
  std::vector<Setting> settings;  // In the order given.
  std::vector<std::string> operands;

  /// Fills the bound members, or throws for the first bad value.
  void store() const;

  /// Throws if an option was given that is in neither list; `mode` is like "with --list".
  void allow_only(std::string_view mode, const Members& members, const Members& more = {}) const;

  /// Whether the option of this member was given, and not left at its default.
  bool has(const void* member) const;

  /// Throws if there are more than `most` operands.
  void refuse_operands(std::size_t most, std::string_view advice) const;
};

/// Parses the words after the program's name, or throws. Of the values, it checks only choices.
Arguments parse(const Command& command, std::span<char*> words, const Warn& warn);

}  // namespace parlor::cli
