// Splits a command line into options and operands.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace parlor::cli {

/// One use of an option.
struct Setting {
  const Option* option;
  std::string value;
};

struct CommandLine {
  std::vector<Setting> settings;  // In the order given.
  std::vector<std::string> operands;
};

/// Parses the words after the program's name, or throws.
CommandLine parse(const Command& command, std::span<char*> words);

}  // namespace parlor::cli
