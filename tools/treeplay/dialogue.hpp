// Playing and teaching with a person, or with a pipe that stands in for one.
#pragma once

#include <optional>

#include "cli/prompter.hpp"
#include "parlor/tree/play/game.hpp"
#include "treeplay/pupil.hpp"

namespace parlor::treeplay {

class Dialogue {
 public:
  /// The replies come from the terminal if the tree has used up stdin.
  Dialogue(cli::Tool& tool, bool is_tree_piped, bool is_guide);

  /// Plays to the end and says who won, unless the player leaves first.
  void play(tree::Game& game);

  /// Asks for the rest of `lesson` and saves it, unless the player leaves first.
  void teach(Pupil& pupil, tree::Lesson lesson);

  bool has_left() const { return leaving_.has_value(); }
  bool wants_another();
  cli::Status status() const { return leaving_.value_or(cli::Status::done); }

 private:
  std::optional<std::string> ask(std::string_view prompt);
  bool ask_text(std::string_view prompt, std::string& text, const Pupil& pupil,
                const tree::Lesson& lesson);
  std::optional<tree::Answer> ask_sure(std::string_view prompt);

  Output& out_;
  cli::Prompter prompter_;
  bool is_guide_;
  bool has_explained_ = false;
  std::optional<cli::Status> leaving_;
};

}  // namespace parlor::treeplay
