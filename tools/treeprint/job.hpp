// What every mode of treeprint does with its files.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/tree_input.hpp"

namespace parlor::treeprint {

class Job {
 public:
  explicit Job(cli::Tool& tool);

  /// The operands, or "-" if there are none.
  std::vector<std::string> paths() const;

  /// The tree in a file, or the part of it that --at names.
  tree::Tree read(const std::string& path) const;

  bool writes_file() const { return output_ != "-"; }

  /// Lets `write` write to stdout, or to the file that --output names.
  void deliver(const std::function<void(Output&)>& write) const;

 private:
  cli::Tool& tool_;
  cli::TreeInput input_;
  std::optional<std::string> at_;
  std::string output_;
};

cli::Status convert(cli::Tool& tool);
cli::Status print_stats(cli::Tool& tool);
cli::Status print_findings(cli::Tool& tool);

}  // namespace parlor::treeprint
