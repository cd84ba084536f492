// How each question of a table would divide some of its things.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

/// A group is the things of a table that give the same answer to every question.
using GroupId = std::uint32_t;
using Groups = std::span<GroupId>;

/// What a set of groups adds up to.
struct Share {
  /// A hash of the set.
  std::uint64_t key = 0;
  std::uint32_t groups = 0;
  std::uint32_t things = 0;

  Share operator+(const Share& other) const {
    return {key + other.key, groups + other.groups, things + other.things};
  }
  Share operator-(const Share& other) const {
    return {key - other.key, groups - other.groups, things - other.things};
  }
};

struct Split {
  std::size_t question;
  /// The groups that give the answer which is the rarer one in the whole table.
  Share rare;
};

/// Some groups, with all that choosing their question needs.
struct Subset {
  Groups groups;
  Share share;
  /// Those that leave something on both sides, in the order of the columns.
  std::vector<Split> splits;
  /// The work of finding them from scratch.
  std::size_t work;

  /// The leftmost of equals; there must be two groups or more.
  Split most_even() const;
};

/// An unknown cell counts as no, and a row that repeats another, name and all, is left out.
class Splitter {
 public:
  /// `table` must outlive it.
  explicit Splitter(const Table& table);

  /// Every group, in the order of the table.
  std::vector<GroupId> all_groups() const;

  const std::vector<std::size_t>& things_of(GroupId group) const { return groups_[group].things; }
  Share share_of(Groups groups) const;

  Subset subset_of(Groups groups);

  /// Takes the groups with the rarer answer out of `rest`, and returns them. It tallies only their
  /// cells, so a long chain of lopsided questions is not tallied again at each step.
  Groups peel(Subset& rest, std::size_t question);

  /// Moves the groups with the rarer answer to the front, and returns how many they are.
  std::size_t divide(Groups groups, std::size_t question) const;

  bool is_yes_rare(std::size_t question) const { return is_yes_rare_[question]; }

 private:
  struct Group {
    Share share;
    std::vector<std::size_t> things;
    /// The questions to which it gives the rarer answer; tables are sparse, so these are few.
    std::vector<std::uint16_t> rare_answers;
  };

  /// Returns the work that it took.
  std::size_t add_to_tallies(Groups groups);

  const Table& table_;
  std::vector<bool> is_yes_rare_;
  std::vector<Group> groups_;
  std::vector<std::uint32_t> first_things_;  // Of each group; apart from it, to fit in the cache.
  std::vector<Share> tallies_;               // By question; all zero between calls.
};

}  // namespace parlor::tree
