// What every mode of treeprint does with its files.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "treeprint/command.hpp"

namespace parlor::treeprint {

/// The options of a `Job`, which every mode takes.
inline cli::Members job_options(const Options& o) {
  return {&o.sample, &o.from, &o.first, &o.at, &o.output};
}

class Job {
 public:
  Job(cli::Tool& tool, const Options& o);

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

}  // namespace parlor::treeprint
