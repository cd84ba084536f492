// The steps and the view that the options ask for, between reading a tree and writing it.
#pragma once

#include <vector>

#include "parlor/tree/steps/steps.hpp"
#include "treeprint/command.hpp"

namespace parlor::treeprint {

/// The options that mean something to a writer that takes these.
cli::Members writer_options(const Options& o, tree::Format::Takes takes);

class Showing {
 public:
  /// Throws if the options do not go together.
  Showing(const cli::Tool& tool, const Options& o, bool is_for_file);

  /// Adds up and sorts; throws at what the options cannot do to this tree.
  tree::Tree prepare(tree::Tree tree);

  /// For the tree that was prepared last.
  const tree::WriteOptions& options() const { return options_; }

 private:
  const Options& o_;
  std::vector<tree::Order> orders_;
  tree::WriteOptions options_;
};

}  // namespace parlor::treeprint
