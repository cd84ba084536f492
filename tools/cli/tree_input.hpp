// How treeprint and treeplay are told which tree to read.
#pragma once

#include <optional>
#include <string>

#include "cli/tool.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::cli {

struct TreeOptions {
  std::optional<std::string> sample;
  std::optional<std::string> sheet;
  std::optional<std::string> from;
  std::optional<tree::Branch> first;
  std::optional<tree::Scale> scale;
};

Group tree_input_options(TreeOptions& o);

/// The hints of the tree library, in terms of these options and treeprint's.
std::span<const Advice> tree_advice();

struct TreeInput {
  TreeInput(const Tool& tool, const TreeOptions& given);

  /// The sample if one was named, and otherwise the file at `path`.
  Document load(const std::string& path) const;

  tree::Reading read(const Document& document) const;

  std::optional<std::string> sample;
  std::optional<std::string> sheet;
  const tree::Format* from = nullptr;
  tree::ReadOptions options;

 private:
  const Tool& tool_;
};

}  // namespace parlor::cli
