// The tree that is being taught, and where its lessons are saved.
#pragma once

#include <string>

#include "cli/tree_input.hpp"
#include "parlor/tree/tree_file.hpp"

namespace parlor::treeplay {

class Pupil {
 public:
  /// Reads the tree at `path`, and throws unless lessons can be saved to `output` or to `path`.
  Pupil(cli::Tool& tool, const cli::TreeInput& input, const std::string& path,
        const std::optional<std::string>& output);

  const tree::TreeFile& file() const { return file_; }
  const std::string& destination() const { return destination_; }

  /// Whether the first lesson will replace a file that the tree did not come from.
  bool replaces_other_file() const { return !is_own_file_ && other_file_; }

  /// Throws if the lesson is refused; if saving fails, the error gives it as a command.
  void learn(const tree::Lesson& lesson);

 private:
  void save(tree::TreeFile taught, const tree::Lesson& lesson);
  tree::TreeFile rewrite(const tree::TreeFile& taught, const tree::Lesson& lesson) const;
  std::string command_for(const tree::Lesson& lesson) const;

  cli::Tool& tool_;
  cli::TreeInput input_;
  std::string source_;
  std::string destination_;
  tree::TreeFile file_;
  /// Whether the destination holds this tree, as it does after the first lesson.
  bool is_own_file_ = false;
  /// Otherwise, what it held at the start.
  std::optional<std::string> other_file_;
};

}  // namespace parlor::treeplay
