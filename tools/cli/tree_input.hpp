// How treeprint and treeplay are told which tree to read.
#pragma once

#include <optional>
#include <string>

#include "cli/tool.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::cli {

Group tree_input_options();

struct TreeInput {
  /// Reads the options of `tree_input_options()`.
  explicit TreeInput(Tool& tool);

  /// The sample if one was named, and otherwise the file at `path`.
  Document load(const std::string& path) const;

  tree::Tree read(const Document& document) const;

  std::optional<std::string> sample;
  const tree::Format* from = nullptr;
  tree::ReadOptions options;
};

}  // namespace parlor::cli
