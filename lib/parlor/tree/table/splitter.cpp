#include "parlor/tree/table/splitter.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "parlor/io/error.hpp"
#include "parlor/io/limits.hpp"
#include "parlor/random/memo.hpp"

namespace parlor::tree {

Splitter::Splitter(const Table& table) : table_(table), tallies_(table.questions.size()) {
  static_assert(limits::table_questions <= UINT16_MAX);
  if (table.questions.size() > limits::table_questions ||
      table.things.size() > limits::table_rows) {
    throw Error(Place{table.name}, "the table is over the limit of {} rows or {} questions",
                limits::table_rows, limits::table_questions);
  }
  // Question by question, which is how the answers lie in memory.
  std::vector<std::vector<std::uint16_t>> rarities(table.things.size());
  for (std::size_t at = 0; at < table.questions.size(); ++at) {
    const Question& question = table.questions[at];
    const auto yes = static_cast<std::size_t>(std::ranges::count(question.yes, true));
    const bool is_rare = 2 * yes <= table.things.size();
    is_yes_rare_.push_back(is_rare);
    const std::size_t end = std::min(rarities.size(), is_rare ? question.yes.size() : SIZE_MAX);
    for (std::size_t thing = 0; thing < end; ++thing) {
      if (question.is_yes(thing) == is_rare)
        rarities[thing].push_back(static_cast<std::uint16_t>(at));
    }
  }

  std::map<std::vector<std::uint16_t>, GroupId> ids;
  std::set<std::pair<GroupId, std::string_view>> rows;
  for (std::size_t thing = 0; thing < table.things.size(); ++thing) {
    rarities[thing].shrink_to_fit();
    const auto [entry, is_new] = ids.try_emplace(std::move(rarities[thing]), groups_.size());
    if (is_new) groups_.push_back({{mix(entry->second), 1, 0}, {}, {}});
    if (!rows.emplace(entry->second, table.things[thing].name).second) continue;
    groups_[entry->second].things.push_back(thing);
    ++groups_[entry->second].share.things;
  }
  while (!ids.empty()) {
    auto entry = ids.extract(ids.begin());
    groups_[entry.mapped()].rarities = std::move(entry.key());
  }
}

std::vector<GroupId> Splitter::all_groups() const {
  std::vector<GroupId> all(groups_.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Share Splitter::share_of(Groups groups) const {
  Share share;
  for (const GroupId id : groups) share = share + groups_[id].share;
  return share;
}

std::vector<Split> Splitter::splits_of(Groups groups) {
  for (const GroupId id : groups) {
    const Share share = groups_[id].share;
    for (const std::uint16_t at : groups_[id].rarities) tallies_[at] = tallies_[at] + share;
    work_ += 1 + groups_[id].rarities.size();
  }
  work_ += tallies_.size();
  std::vector<Split> splits;
  for (std::size_t at = 0; at < tallies_.size(); ++at) {
    const Share rare = std::exchange(tallies_[at], {});
    if (rare.groups > 0 && rare.groups < groups.size()) splits.push_back({at, rare});
  }
  return splits;
}

Split Splitter::most_even(Groups groups) {
  const std::uint32_t things = share_of(groups).things;
  return std::ranges::min(splits_of(groups), {}, [&](const Split& split) {
    return std::max(split.rare.things, things - split.rare.things);
  });
}

std::size_t Splitter::divide(Groups groups, std::size_t question) const {
  // NOLINTNEXTLINE(modernize-use-ranges): clang 14 cannot compile a subrange of libstdc++ 12.
  const auto others = std::partition(groups.begin(), groups.end(), [&](GroupId id) {
    return table_.questions[question].is_yes(groups_[id].things.front()) == is_yes_rare(question);
  });
  return static_cast<std::size_t>(others - groups.begin());
}

}  // namespace parlor::tree
