// Twenty questions over a graded table. It asks the question of greatest expected information, and
// guesses when a guess tells as much; `beliefs.hpp` has the method, and this has the rules. A wrong
// guess costs a question and the game goes on, and at the limit one last guess is free.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "parlor/tree/play/beliefs.hpp"
#include "parlor/tree/play/game.hpp"

namespace parlor::tree {

class GradedGame final : public Game {
 public:
  static constexpr std::size_t extra_questions = 5;

  /// `table` must be graded and outlive the game; a `limit` of 0 is any number of questions.
  explicit GradedGame(const Table& table, std::size_t limit = default_limit);

  Step step() const override;

  const Table& table() const { return table_; }
  const std::vector<std::uint64_t>& weights() const { return now_.beliefs.weights(); }

  /// Whether it was lost at the limit with things left to guess, and has not been extended yet.
  bool can_extend() const;

  /// Goes on for `extra_questions` more, if it can.
  void extend();

 private:
  struct Position {
    Beliefs beliefs;
    std::size_t limit;
    std::vector<Answer> answers = {};
    std::size_t asked = 0;
    std::optional<std::size_t> first_wrong = {};
    State state = State::question;
    /// The number of the question or thing that the state is about.
    std::size_t subject = 0;
    /// The count of answers after which it was extended.
    std::optional<std::size_t> extended_after = {};
  };

  void restart() override;
  void apply(Answer answer) override;
  void revert_last() override;

  // The parts of `apply`, so that an `Engine` can take many answers and choose once.
  friend class Engine;
  void turn_to(State state, std::size_t subject);
  void take(Answer answer);
  void choose();

  void reject_guess();

  const Table& table_;
  Position start_;
  Position now_;
};

/// A `GradedGame` if the table is graded, and else a `TableGame`; `table` must outlive it.
std::unique_ptr<Game> make_game(const Table& table, std::size_t limit = default_limit);

}  // namespace parlor::tree
