// Twenty questions over a table: no fixed tree, but a likelihood for every thing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "parlor/tree/play/game.hpp"
#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

/// Likelihoods are integers, so the same answers give the same game on every platform.
class TableGame final : public Game {
 public:
  /// `table` must outlive the game; a `limit` of 0 is any number of questions.
  explicit TableGame(const Table& table, std::size_t limit = default_limit);

  Step step() const override;

  const Table& table() const { return table_; }

  /// How likely each thing is; only the ratios matter.
  std::vector<std::uint64_t> weights() const;

 private:
  using Weight = std::uint64_t;

  struct Position {
    /// For each thing, how strongly the answers speak against it; nothing once it was guessed.
    std::vector<std::optional<std::size_t>> doubts = {};
    std::vector<bool> is_asked = {};
    std::size_t asked = 0;
    std::optional<std::size_t> first_wrong = {};
    State state = State::question;
    /// The number of the question or thing that the state is about.
    std::size_t subject = 0;
  };

  void restart() override;
  void apply(Answer answer) override;

  // The parts of `apply`, so that an `Engine` can take many answers and choose once.
  friend class Engine;
  void turn_to(State state, std::size_t subject);
  void take(Answer answer);
  void choose();

  void weigh(Answer answer);
  void reject_guess();
  bool is_out_of_questions() const { return limit_ > 0 && now_.asked >= limit_; }

  const Table& table_;
  std::size_t limit_;
  Position now_;
};

}  // namespace parlor::tree
