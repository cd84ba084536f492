// A tool's options are defined once, as data: parsing, --help and completions follow from it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::cli {

using Names = std::vector<std::string_view>;

template <class Range>
Names names_of(const Range& names) {
  return Names(names.begin(), names.end());
}

struct Option {
  /// "--count", or "-n,--count".
  std::string_view spelling;
  /// What --help calls the value; empty for a flag. FILE is completed as a file name.
  std::string_view value;
  std::string_view help;
  /// The only values allowed, if there is such a list.
  Names choices = {};

  std::string_view name() const { return spelling.substr(spelling.find("--")); }
  std::string_view letter() const { return spelling.substr(0, spelling[1] == '-' ? 0 : 2); }
};

struct Group {
  std::string_view title;
  std::vector<Option> options;
};

struct Command {
  std::string_view name;
  Names usage;
  std::string_view summary;
  bool takes_files = false;
  std::vector<Group> groups;
  Names examples;

  /// The options of every group.
  std::vector<const Option*> options() const;
};

/// --help and --version, with which every command's groups end.
Group general_options();

Option color_option();

std::string usage_text(const Command& command);
std::string help_text(const Command& command);

}  // namespace parlor::cli
