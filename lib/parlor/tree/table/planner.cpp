#include "parlor/tree/table/planner.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

namespace parlor::tree {
namespace {

/// The unit of work is one cell read; other steps are weighted by the time that they take.
/// Where the search stops decides a large table's tree, so a faster step still counts the same.
constexpr std::size_t most_work = 800'000'000;
constexpr std::size_t work_per_set = 300;
constexpr std::size_t work_per_split = 40;

/// The search recurses no deeper.
constexpr std::size_t most_depth = 100;

/// The total depth of the leaves of a balanced tree.
constexpr std::uint32_t balanced_cost(std::uint32_t leaves) {
  if (leaves < 2) return 0;
  const auto height = static_cast<std::uint32_t>(std::bit_width(leaves - 1));
  return leaves * (height + 1) - (1U << height);
}

/// The same where no question takes more than `most` leaves off the rest, as in sparse tables.
constexpr std::uint32_t lopsided_cost(std::uint32_t leaves, std::uint32_t most) {
  if (leaves <= 2 * most) return balanced_cost(leaves);
  const std::uint32_t steps = (leaves - most - 1) / most;
  const std::uint32_t rest = leaves - steps * most;
  return steps * (rest + balanced_cost(most)) + most * steps * (steps + 1) / 2 +
         balanced_cost(rest);
}

/// Twins are the things of one group. Each further one is at least one question deep, unless the
/// group is alone.
constexpr std::uint32_t cost_of_twins(Share share) {
  return share.groups < 2 ? 0 : share.things - share.groups;
}

constexpr std::uint32_t simple_cost(Share share) {
  return balanced_cost(share.groups) + cost_of_twins(share);
}

/// Whether every tree without a useless question has the `simple_cost`.
constexpr bool is_simple(Share share) {
  return share.groups <= 2 || (share.groups == 3 && share.things == 3);
}

}  // namespace

Planner::Planner(Splitter& splitter) : splitter_(splitter) {
  std::vector<GroupId> all = splitter.all_groups();
  std::vector<Groups> subtrees = plan_evenly(all);
  // Solving a subtree shuffles only its own groups, so the larger ones stay what they are.
  std::ranges::sort(subtrees, {}, [](Groups one) { return std::pair(one.size(), one.data()); });
  for (const Groups groups : subtrees) {
    if (!has_given_up_) solve(groups, splitter.share_of(groups), no_tree, 0);
  }
}

std::size_t Planner::question_for(Groups groups, Share share) {
  const Known known = memo_.find(share.key).value_or(Known());
  return known.cost == no_tree ? splitter_.subset_of(groups).most_even().question : known.question;
}

std::vector<Groups> Planner::plan_evenly(Groups all) {
  std::vector<Groups> subtrees;
  std::vector<std::pair<Share, Split>> steps;  // Each comes before those below it.
  for (std::vector<Groups> stack{all}; !stack.empty();) {
    const Groups groups = stack.back();
    stack.pop_back();
    if (is_simple(splitter_.share_of(groups))) continue;
    for (Subset rest = splitter_.subset_of(groups); !is_simple(rest.share);) {
      const Split split = rest.most_even();
      work_ += rest.work;
      subtrees.push_back(rest.groups);
      steps.emplace_back(rest.share, split);
      stack.push_back(splitter_.peel(rest, split.question));
    }
  }
  const auto cost_of = [&](Share share) {
    return is_simple(share) ? simple_cost(share) : memo_.find(share.key)->cost;
  };
  for (; !steps.empty(); steps.pop_back()) {
    const auto& [share, split] = steps.back();
    const Cost cost = share.things + cost_of(split.rare) + cost_of(share - split.rare);
    memo_.set(share.key, {0, cost, static_cast<std::uint16_t>(split.question)});
  }
  return subtrees;
}

Planner::Cost Planner::solve(Groups groups, Share all, Cost bound, std::size_t depth) {
  if (is_simple(all)) return simple_cost(all);
  Known known = memo_.find(all.key).value_or(Known());
  if (known.is_solved || known.at_least >= bound) return known.at_least;
  work_ += work_per_set;
  if (work_ > most_work || depth > most_depth) has_given_up_ = true;
  if (has_given_up_) return no_tree;
  if (known.at_least == 0 && all.things > all.groups) known.at_least = huffman_cost(groups);

  // A question further left than the best so far need only be as good.
  const auto bound_for = [&](std::size_t question) {
    if (known.cost >= bound) return bound;
    return known.cost + (question < known.question ? 1 : 0);
  };
  for (const auto& [least, split] : candidates_for(groups, all, bound_for(0))) {
    const Cost wanted = bound_for(split.question);
    if (std::max(least, known.at_least) >= wanted) continue;
    const Cost cost = solve_after(split, groups, all, wanted, depth);
    if (has_given_up_) break;
    if (cost < wanted) known = {known.at_least, cost, static_cast<std::uint16_t>(split.question)};
  }
  known.is_solved = known.cost < bound;
  known.at_least = std::max(known.at_least, std::min(known.cost, bound));
  memo_.set(all.key, known);
  return has_given_up_ ? no_tree : known.at_least;
}

// The smaller side comes first, since it is solved sooner and then narrows the other's bound.
Planner::Cost Planner::solve_after(const Split& split, Groups groups, Share all, Cost bound,
                                   std::size_t depth) {
  const Share rare = split.rare;
  const Cost rare_least = at_least(rare);
  const Cost rest_least = at_least(all - rare);
  if (all.things + rare_least + rest_least >= bound) return bound;

  work_ += 4 * groups.size();
  const std::size_t middle = splitter_.divide(groups, split.question);
  struct Side {
    Groups groups;
    Share share;
    Cost least;
  };
  Side small{groups.first(middle), rare, rare_least};
  Side large{groups.subspan(middle), all - rare, rest_least};
  if (small.groups.size() > large.groups.size()) std::swap(small, large);

  const Cost room = bound - all.things;
  const Cost first = solve(small.groups, small.share, room - large.least, depth + 1);
  if (first >= room - large.least) return bound;
  const Cost second = solve(large.groups, large.share, room - first, depth + 1);
  return second >= room - first ? bound : all.things + first + second;
}

// Most promising first. Of questions that split alike, only the leftmost is kept.
std::vector<Planner::Candidate> Planner::candidates_for(Groups groups, Share all, Cost bound) {
  const Subset subset = splitter_.subset_of(groups);
  const std::vector<Split>& splits = subset.splits;
  std::uint32_t most = 0;
  for (const Split& split : splits) {
    most = std::max(most, std::min(split.rare.groups, all.groups - split.rare.groups));
  }
  const auto least_of = [&](Share side) {
    return lopsided_cost(side.groups, most) + cost_of_twins(side);
  };
  std::vector<Candidate> candidates;
  for (const Split& split : splits) {
    const Cost least = all.things + least_of(split.rare) + least_of(all - split.rare);
    if (least < bound) candidates.push_back({least, split});
  }
  work_ += subset.work + 4 * splits.size() + work_per_split * candidates.size();

  const auto sides = [&](const Candidate& one) {
    return std::min(one.split.rare.key, all.key - one.split.rare.key);
  };
  std::ranges::sort(candidates, {}, [&](const Candidate& one) {
    const std::uint32_t larger =
        std::max(one.split.rare.things, all.things - one.split.rare.things);
    return std::tuple(larger, sides(one), one.split.question);
  });
  const auto is_alike = [&](const Candidate& a, const Candidate& b) {
    return sides(a) == sides(b);
  };
  // NOLINTNEXTLINE(modernize-use-ranges): clang 14 cannot compile a subrange of libstdc++ 12.
  candidates.erase(std::unique(candidates.begin(), candidates.end(), is_alike), candidates.end());
  return candidates;
}

Planner::Cost Planner::at_least(Share share) const {
  if (is_simple(share)) return simple_cost(share);
  return std::max(simple_cost(share), memo_.find(share.key).value_or(Known()).at_least);
}

// The best that any questions at all could do for groups of these sizes.
Planner::Cost Planner::huffman_cost(Groups groups) const {
  std::priority_queue<Cost, std::vector<Cost>, std::greater<>> sizes;
  for (const GroupId id : groups) sizes.push(static_cast<Cost>(splitter_.things_of(id).size()));
  Cost cost = 0;
  while (sizes.size() > 1) {
    Cost merged = sizes.top();
    sizes.pop();
    merged += sizes.top();
    sizes.pop();
    sizes.push(merged);
    cost += merged;
  }
  return cost;
}

}  // namespace parlor::tree
