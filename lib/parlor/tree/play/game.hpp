// The rules of twenty questions, which the terminal and --answers are two faces on.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "parlor/tree/play/answer.hpp"

namespace parlor::tree {

enum class State { question, guess, guessed, stumped, limit };
inline constexpr std::array<std::string_view, 5> state_names{"question", "guess", "guessed",
                                                             "stumped", "limit"};

/// Where a game stands.
struct Step {
  State state;
  std::string_view text;
  std::size_t asked;

  bool is_over() const { return state != State::question && state != State::guess; }
};

inline constexpr std::size_t default_limit = 20;

/// A position over a question tree that it cannot change.
class Game {
 public:
  explicit Game(const Tree& tree) : tree_(tree), at_(tree.root()) {}

  Step step() const;
  void answer(Branch branch);

 private:
  const Tree& tree_;
  NodeId at_;
  std::size_t asked_ = 0;
  std::optional<Branch> verdict_;
};

/// Plays a list of answers, and throws if some are left over at the end.
void replay(Game& game, std::string_view answers);

}  // namespace parlor::tree
