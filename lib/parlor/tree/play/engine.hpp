// Twenty questions as treeplay plays it, over a tree or either kind of table, for many players.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/tree/play/tree_game.hpp"
#include "parlor/tree/read.hpp"

namespace parlor::tree {

/// An answer, and the text of the question or guess that it was given to.
struct NamedAnswer {
  std::string text;
  Answer answer;
};

/// How likely a thing of a table is, from 0 to 1.
struct Prospect {
  std::string_view text;
  double chance;
};

/// Where a game stands, and its likeliest things.
struct Outlook {
  Step step;
  std::vector<Prospect> top = {};
};

/// It keeps nothing about a player, so threads may share it. Games and texts that it gives out
/// last as long as it or a copy of it does.
class Engine {
 public:
  /// Throws if the rules are for trees alone.
  explicit Engine(Table table, const Rules& rules = {});
  /// Throws unless every question of `tree` takes yes and no.
  explicit Engine(Tree tree, const Rules& rules = {});

  static Engine of(Reading reading, const Rules& rules = {});
  static Engine of_sample(std::string_view name, const Rules& rules = {});

  bool has_table() const;

  /// A game to be played answer by answer.
  std::unique_ptr<Game> new_game() const;

  /// The game after these answers, with up to `top` things. Throws on a text that it does not
  /// have, and on an answer that cannot be played. A tree skips questions that it does not reach.
  Outlook after(std::span<const NamedAnswer> answers, std::size_t top = 0) const;

 private:
  struct Contents;
  template <class Kind>
  struct OfTable;
  struct OfTree;

  std::shared_ptr<const Contents> contents_;
};

/// Up to `count` things that are still possible, the likeliest first; none in a game over a tree.
std::vector<Prospect> top_things(const Game& game, std::size_t count);

}  // namespace parlor::tree
