// The search for the questions that name the things of a table soonest on average.
//
// Finding the best such tree is NP-complete (Hyafil and Rivest, 1976), so this is a branch and
// bound on total depth, memoised on sets of groups of things, with the balanced tree as its lower
// bound. It starts from the tree of most even splits, and solves its subtrees exactly from the
// smallest up. So it can stop at any time with a tree that is no worse, and each proof helps the
// next. It stops after a fixed amount of work and never by the clock, so that a table always gives
// the same tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "parlor/random/memo.hpp"
#include "parlor/tree/table/splitter.hpp"

namespace parlor::tree {

class Planner {
 public:
  /// Does the whole search; `splitter` must outlive it.
  explicit Planner(Splitter& splitter);

  /// Whether the search finished, so that no tree is better.
  bool is_proved() const { return !has_given_up_; }

  /// What to ask of two or more groups that its own questions have led to.
  std::size_t question_for(Groups groups, Share share);

 private:
  /// The depths of all things, added up.
  using Cost = std::uint32_t;
  static constexpr Cost no_tree = UINT32_MAX;

  struct Known {
    Cost at_least = 0;
    /// Of the best tree so far, which starts with `question`.
    Cost cost = no_tree;
    std::uint16_t question = 0;
    /// Whether no tree is better, and none that is as good starts further left.
    bool is_solved = false;
  };

  struct Candidate {
    Cost at_least;
    Split split;
  };

  std::vector<Groups> plan_evenly(Groups all);

  // These give the least cost if it is under `bound`, and else `bound` or more.
  Cost solve(Groups groups, Share all, Cost bound, std::size_t depth);
  Cost solve_after(const Split& split, Groups groups, Share all, Cost bound, std::size_t depth);

  std::vector<Candidate> candidates_for(Groups groups, Share all, Cost bound);
  Cost at_least(Share share) const;
  Cost huffman_cost(Groups groups) const;

  Splitter& splitter_;
  Memo<Known> memo_;
  std::size_t work_ = 0;
  bool has_given_up_ = false;
};

}  // namespace parlor::tree
