#include "parlor/word/level.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <span>

#include "parlor/word/mask.hpp"

namespace parlor::word {
namespace {

struct LetterUse {
  std::size_t holders = 0;
  /// When the player tries it, from 1.
  std::size_t turn = 0;
};

std::vector<std::size_t> misses_of_each(const std::vector<Entry>& entries,
                                        const Alphabet& alphabet) {
  std::map<Letter, LetterUse> uses;
  std::vector<std::vector<const LetterUse*>> held(entries.size());
  for (std::size_t at = 0; at < entries.size(); ++at) {
    std::vector<Letter> own = letters(make_word(entries[at].text, alphabet));
    std::ranges::sort(own);
    own.erase(std::ranges::unique(own).begin(), own.end());
    for (const Letter& letter : own) {
      LetterUse& use = uses[letter];
      ++use.holders;
      held[at].push_back(&use);
    }
  }

  std::vector<LetterUse*> order;
  order.reserve(uses.size());
  for (auto& [letter, use] : uses) order.push_back(&use);
  std::ranges::stable_sort(order, std::greater(), &LetterUse::holders);
  for (std::size_t at = 0; at < order.size(); ++at) order[at]->turn = at + 1;

  std::vector<std::size_t> misses;
  misses.reserve(held.size());
  for (const auto& hits : held) {
    std::size_t turns = 0;
    for (const LetterUse* use : hits) turns = std::max(turns, use->turn);
    misses.push_back(turns - hits.size());
  }
  return misses;
}

}  // namespace

std::vector<Entry> entries_at(Level level, const std::vector<Entry>& entries,
                              const Alphabet& alphabet) {
  const std::vector<std::size_t> misses = misses_of_each(entries, alphabet);
  std::vector<std::size_t> ranked(entries.size());
  std::iota(ranked.begin(), ranked.end(), std::size_t{0});
  std::ranges::stable_sort(ranked, {}, [&](std::size_t at) { return misses[at]; });

  const auto number = static_cast<std::size_t>(level);
  const std::size_t first = ranked.size() * number / level_names.size();
  const std::size_t end = ranked.size() * (number + 1) / level_names.size();
  const auto third = std::span(ranked).subspan(first, end - first);
  std::ranges::sort(third);
  std::vector<Entry> chosen;
  chosen.reserve(third.size());
  for (const std::size_t at : third) chosen.push_back(entries[at]);
  return chosen;
}

}  // namespace parlor::word
