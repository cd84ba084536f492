// Twenty questions over a tree: a walk down, which returns to doubtful answers after a wrong guess.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "parlor/tree/play/game.hpp"

namespace parlor::tree {

struct Rules {
  /// The questions that may be asked; 0 for any number.
  std::size_t limit = default_limit;
  /// Whether the limit holds only from the first wrong guess on, so that every guess can be taught.
  bool limit_waits = false;
  /// Whether sure answers are doubted too.
  bool retries = false;
  /// Whether the tree is a flowchart, whose leaves end the walk.
  bool is_guide = false;
};

/// A position over a question tree that it cannot change.
class TreeGame final : public Game {
 public:
  /// Throws unless `tree`, which must outlive the game, is a question tree.
  explicit TreeGame(const Tree& tree, const Rules& rules = {});

  Step step() const override;

  /// The guess that a lesson replaces, or `no_node`.
  NodeId first_wrong_guess() const { return now_.first_wrong; }

 private:
  /// An answer, and how many were given before it.
  struct Told {
    Answer answer;
    std::size_t turn;
  };

  /// A way down that is being followed, or may be later.
  struct Lead {
    NodeId at;
    /// The answer that it last turned away from.
    Told against = {};
    /// The turns of all the sure answers that it contradicts.
    std::set<std::size_t> doubted = {};

    /// Whether it is less promising than `other`.
    bool operator<(const Lead& other) const;
  };

  struct Position {
    Lead lead;
    std::priority_queue<Lead> open = {};
    std::map<std::string, Told> told = {};  // By the caseless question.
    std::set<std::string> rejected = {};    // The caseless guesses.
    std::size_t asked = 0;
    NodeId first_wrong = no_node;
    std::optional<State> verdict = {};
  };

  void restart() override { now_ = {{tree_.root()}}; }
  void apply(Answer answer) override;

  void follow(const Told& told);
  void reject_guess();
  bool skip_what_is_known();
  bool is_out_of_questions() const;

  const Tree& tree_;
  Rules rules_;
  Position now_;
};

}  // namespace parlor::tree
