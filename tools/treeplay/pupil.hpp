// The tree or table that is being taught, and where its lessons are saved.
#pragma once

#include <string>

#include "cli/tree_input.hpp"
#include "parlor/tree/learn/table_file.hpp"
#include "parlor/tree/tree_file.hpp"

namespace parlor::treeplay {

template <class File, class Lesson>
class Pupil {
 public:
  /// `document` was loaded from `path`. Throws unless lessons can be saved to `output` or to
  /// `path`.
  Pupil(cli::Tool& tool, const cli::TreeInput& input, Document document, const std::string& path,
        const std::optional<std::string>& output);

  const File& file() const { return file_; }
  const std::string& destination() const { return destination_; }

  /// Whether the first lesson will replace a file that the pupil did not come from.
  bool replaces_other_file() const { return !is_own_file_ && other_file_; }

  /// Throws if the lesson is refused; if saving fails, the error gives it as a command.
  void learn(const Lesson& lesson);

 private:
  void save(File taught, const Lesson& lesson);
  File rewrite(const File& taught, const Lesson& lesson) const;
  std::string command_for(const Lesson& lesson) const;

  cli::Tool& tool_;
  cli::TreeInput input_;
  std::string source_;
  std::string destination_;
  File file_;
  /// Whether the destination holds this pupil, as it does after the first lesson.
  bool is_own_file_ = false;
  /// Otherwise, what it held at the start.
  std::optional<std::string> other_file_;
};

using TreePupil = Pupil<tree::TreeFile, tree::Lesson>;
using TablePupil = Pupil<tree::TableFile, tree::TableLesson>;

}  // namespace parlor::treeplay
