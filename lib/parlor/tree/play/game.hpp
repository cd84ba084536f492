// What every game of twenty questions offers; the terminal and --answers are two faces on it.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "parlor/tree/play/answer.hpp"

namespace parlor::tree {

enum class State { question, guess, guessed, stumped, limit, end };
inline constexpr std::array<std::string_view, 6> state_names{"question", "guess", "guessed",
                                                             "stumped",  "limit", "end"};

/// Where a game stands.
struct Step {
  State state;
  std::string_view text;
  /// The questions answered so far, with the wrong guesses that the game went on from.
  std::size_t asked;

  bool is_over() const { return state != State::question && state != State::guess; }
};

/// An answer, and what it was given to.
struct Turn {
  Step step;
  Answer answer;
};

inline constexpr std::size_t default_limit = 20;

/// A game is a function of its answers, so taking one back is as if it had never been given.
class Game {
 public:
  virtual ~Game() = default;

  virtual Step step() const = 0;

  /// Whether `answer` can be played now: a guess takes no unsure one, and quitting is no move.
  /// Once the game is over it accepts nothing, except `back` at the end of a guide.
  bool accepts(Answer answer) const;

  /// Plays an answer, or throws if it is not accepted; `back` at the start does nothing.
  void play(Answer answer);

  /// Takes the last answer back, if there is one, even when the game is over.
  void take_last_back();

  /// Takes every answer back.
  void start_over();

  /// The answers so far, without those that were taken back.
  const std::vector<Turn>& turns() const { return history_; }

 private:
  virtual void restart() = 0;
  virtual void apply(Answer answer) = 0;

  /// Reverts the last `apply`; by default, by playing the other answers again.
  virtual void revert_last();

  /// Moves down to the guess `text`, if lessons can have pushed it there from where the game is.
  virtual bool follow_moved_guess(std::string_view /*text*/) { return false; }

  friend void play_expecting(Game& game, std::vector<Answer> answers, std::string_view expected);

  std::vector<Turn> history_;
};

/// Plays a list as `parse_answers` reads it.
void replay(Game& game, std::string_view answers);

/// As `replay`, for a list whose last answer was given to the text `expected`. If that is a guess
/// which lessons have moved down, the answer follows it; any other change of the tree throws.
void replay_expecting(Game& game, std::string_view answers, std::string_view expected);
void play_expecting(Game& game, std::vector<Answer> answers, std::string_view expected);

}  // namespace parlor::tree
