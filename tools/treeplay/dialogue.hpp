// Talking with a person, or with a pipe that stands in for one: a game, and prompts for lessons.
#pragma once

#include <functional>
#include <optional>

#include "cli/prompter.hpp"
#include "parlor/tree/play/spoken.hpp"
#include "parlor/tree/play/tree_game.hpp"

namespace parlor::treeplay {

/// Where a reply leads: to the next prompt, to the one before, or out of the lesson.
enum class Go { on, back, out };

/// `game`, if it is a walk through a guide with named answers.
inline tree::TreeGame* as_named_guide(tree::Game& game) {
  auto* walk = dynamic_cast<tree::TreeGame*>(&game);
  return walk != nullptr && walk->has_named_answers() ? walk : nullptr;
}

class Dialogue {
 public:
  /// The replies come from the terminal if the tree has used up stdin.
  Dialogue(cli::Tool& tool, std::string_view language, bool is_tree_piped, bool is_guide);

  const Phrasebook& language() const { return prompter_.language(); }

  template <class... Values>
  std::string say(std::string_view phrase, const Values&... values) const {
    return language().say(phrase, values...);
  }

  /// Opens a game, then plays it as `resume` does.
  void play(tree::Game& game);

  /// Plays to the end and says who won, unless the player leaves first.
  void resume(tree::Game& game);

  /// Fills `text`, and asks again for as long as `check` throws an Error.
  Go ask_text(std::string_view prompt, std::string& text, const std::function<void()>& check);

  /// Fills `branch` from a yes or a no.
  Go ask_sure(std::string_view prompt, tree::Branch& branch);

  /// Asks a person for consent; a no leads out, but the player stays.
  Go confirm(std::string_view prompt);

  /// Says where a lesson was saved, or tells a person that it was not.
  void report_lesson(bool is_saved, std::string_view destination);

  bool is_interactive() const { return prompter_.is_interactive(); }
  bool has_left() const { return leaving_.has_value(); }
  bool wants_another();
  cli::Status status() const { return leaving_.value_or(cli::Status::done); }

 private:
  /// Nothing if the player leaves, by quitting or by ending the input.
  std::optional<std::string> ask(std::string_view prompt);
  void list_answers(std::string_view answers);
  void ask_to_the_end(tree::Game& game);
  void ask_choices(tree::TreeGame& guide);

  /// Offers a person more questions if a graded game was lost at its limit; true if it goes on.
  bool extends(tree::Game& game);

  const cli::Tool& tool_;
  Output& out_;
  cli::Prompter prompter_;
  bool is_guide_;
  bool has_explained_ = false;
  std::optional<cli::Status> leaving_;
};

}  // namespace parlor::treeplay
