// The best letter is the one after which the fewest of the fitting words are lost. A guess splits
// the words by the slots where the letter stands, and those that lack it cost a life, so the losses
// of a position are the least, over letters, of the sum over those groups. That is searched by
// branch and bound, memoised on (words, lives).
//
// The whole game tree is too large, so the search widens by rounds (iterative broadening): first
// only the most frequent letter at each step, then more and more of them. It stops after a fixed
// amount of work and never by the clock, so that the same words and lives give the same letter on
// every machine.
#include "parlor/word/solve/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include "parlor/random/memo.hpp"

namespace parlor::word {
namespace {

/// The look-ahead knows only this many of the most frequent letters.
constexpr std::size_t letter_count = 32;
using LetterSet = std::uint32_t;

using Count = std::uint32_t;
using Id = std::uint32_t;
using Ids = std::span<const Id>;

/// Work is counted in words looked at; a search may do this much, and more for each of its words.
constexpr std::size_t base_work = 50'000;
constexpr std::size_t work_per_word = 2'500;
constexpr std::size_t most_work = 30'000'000;

/// How many letters each step tries, round after round.
constexpr std::array<std::size_t, 7> widths{1, 2, 3, 5, 8, 12, letter_count};

class Search {
 public:
  Search(std::span<const Candidate> words, std::span<const Tally> tallies);

  std::size_t best_letter(Count lives);

 private:
  /// What is known of the losses of one position.
  struct Bounds {
    Count at_most = 0;
    Count at_least = 0;  // For a search of `width` only.
    std::size_t width = 0;
  };

  struct Choice {
    Count lost;
    std::size_t letter = letter_count;  // None, if nothing was under the bound.
  };

  // Each of these gives the least losses if they are under `bound`, and else `bound` or more.
  Count lost(Ids words, Count lives, LetterSet played, Count bound);
  Choice choose(Ids words, Count lives, LetterSet played, Count bound);
  Count lost_after(std::size_t letter, Ids words, Count lives, LetterSet played, Count bound);

  std::array<Count, letter_count> count_holders(Ids words) const;
  void group_by_places(std::size_t letter, Ids words, std::vector<Id>& grouped);

  std::vector<Id> all_;
  std::vector<std::array<std::uint8_t, letter_count>> holds_;
  /// For each letter and word, a number for the slots where the one stands in the other; 0 for
  /// none.
  std::array<std::vector<Id>, letter_count> places_;
  std::vector<Id> group_ends_;
  std::vector<Id> groups_met_;
  /// Room for the words of a step, by the count of letters played before it.
  std::array<std::vector<Id>, letter_count + 1> scratch_;

  Memo<Bounds> memo_;
  std::size_t width_ = 1;
  std::size_t work_ = 0;
  std::size_t work_limit_ = SIZE_MAX;
};

Search::Search(std::span<const Candidate> words, std::span<const Tally> tallies)
    : all_(words.size()), holds_(words.size()), group_ends_(words.size() + 1) {
  std::iota(all_.begin(), all_.end(), 0);
  for (std::size_t letter = 0; letter < std::min(tallies.size(), letter_count); ++letter) {
    std::map<std::uint64_t, Id> numbers{{0, 0}};
    places_[letter].resize(words.size());
    for (const Id id : all_) {
      std::uint64_t slots = 0;
      for (std::size_t slot = 0; slot < words[id].codes.size(); ++slot) {
        if (words[id].codes[slot] == tallies[letter].letter) slots += mix(slot);
      }
      if (slots == 0) continue;
      holds_[id][letter] = 1;
      places_[letter][id] = numbers.try_emplace(slots, numbers.size()).first->second;
    }
  }
}

// The first round is not limited, since there must be an answer; it sees each word once a level.
std::size_t Search::best_letter(Count lives) {
  Choice best{static_cast<Count>(all_.size()), 0};
  for (const std::size_t width : widths) {
    width_ = width;
    const Choice choice = choose(all_, lives, 0, best.lost);
    if (choice.lost < best.lost) best = choice;
    work_limit_ = std::min(base_work + work_per_word * all_.size(), most_work);
    if (best.lost == 0 || work_ > work_limit_) break;
  }
  return best.letter;
}

// With no more words than lives none is lost, since each miss rules one out.
Count Search::lost(Ids words, Count lives, LetterSet played, Count bound) {
  const auto size = static_cast<Count>(words.size());
  if (size <= lives) return 0;
  if (lives == 0) return size;

  std::uint64_t key = mix(~std::uint64_t{lives});
  for (const Id id : words) key += mix(id);
  Bounds known = memo_.find(key).value_or(Bounds{size - lives});
  if (known.width != width_) known = {known.at_most, 0, width_};
  if (known.at_least >= std::min(bound, known.at_most)) return known.at_most;

  const Count wanted = std::min(bound, known.at_most);
  const Choice choice = choose(words, lives, played, wanted);
  if (choice.lost < wanted) known.at_most = choice.lost;
  known.at_least = std::min(choice.lost, wanted);
  memo_.set(key, known);
  return known.at_most;
}

Search::Choice Search::choose(Ids words, Count lives, LetterSet played, Count bound) {
  work_ += words.size() + letter_count;
  std::array<Count, letter_count> holders = count_holders(words);
  for (std::size_t letter = 0; letter < letter_count; ++letter) {
    if ((played >> letter & 1) != 0) holders[letter] = 0;
  }
  Choice best{bound};
  for (std::size_t tried = 0; tried < width_ && best.lost > 0 && work_ <= work_limit_; ++tried) {
    Count& most = *std::ranges::max_element(holders);
    const auto letter = static_cast<std::size_t>(&most - holders.data());
    const auto lacking = static_cast<Count>(words.size() - std::exchange(most, 0));
    if (lacking == words.size() || (lives == 1 && lacking >= best.lost)) break;
    const Count losses = lost_after(letter, words, lives, played | 1U << letter, best.lost);
    if (losses < best.lost) best = {losses, letter};
    if (lacking == 0) break;  // A letter that cannot miss is as good as any.
  }
  return best;
}

// The words that lack the letter come first, since they lose most and so pass the bound soonest.
Count Search::lost_after(std::size_t letter, Ids words, Count lives, LetterSet played,
                         Count bound) {
  work_ += words.size();
  const std::vector<Id>& places = places_[letter];
  std::vector<Id>& grouped = scratch_[static_cast<std::size_t>(std::popcount(played))];
  grouped.resize(std::max(grouped.size(), words.size()));
  std::size_t lacking = 0;
  for (const Id id : words) {
    grouped[lacking] = id;
    lacking += places[id] == 0 ? 1U : 0U;
  }
  Count losses = lost(Ids(grouped).first(lacking), lives - 1, played, bound);
  if (losses >= bound || words.size() - lacking <= lives) return losses;

  group_by_places(letter, words, grouped);
  for (std::size_t begin = 0, end = 0; begin < words.size() && losses < bound; begin = end) {
    const Id place = places[grouped[begin]];
    while (end < words.size() && places[grouped[end]] == place) ++end;
    if (place != 0)
      losses += lost(Ids(grouped).subspan(begin, end - begin), lives, played, bound - losses);
  }
  return losses;
}

// Counting in single bytes, a stretch at a time, lets the compiler use vector instructions.
std::array<Count, letter_count> Search::count_holders(Ids words) const {
  std::array<Count, letter_count> holders{};
  while (!words.empty()) {
    const Ids stretch = words.first(std::min<std::size_t>(words.size(), UINT8_MAX));
    std::array<std::uint8_t, letter_count> part{};
    for (const Id id : stretch) {
      for (std::size_t i = 0; i < letter_count; ++i)
        part[i] = static_cast<std::uint8_t>(part[i] + holds_[id][i]);
    }
    for (std::size_t i = 0; i < letter_count; ++i) holders[i] += part[i];
    words = words.subspan(stretch.size());
  }
  return holders;
}

// A counting sort that touches only the groups which occur, and leaves their counters at 0.
void Search::group_by_places(std::size_t letter, Ids words, std::vector<Id>& grouped) {
  const std::vector<Id>& places = places_[letter];
  groups_met_.clear();
  for (const Id id : words) {
    if (group_ends_[places[id]]++ == 0) groups_met_.push_back(places[id]);
  }
  Id start = 0;
  for (const Id group : groups_met_) start += std::exchange(group_ends_[group], start);
  for (const Id id : words) grouped[group_ends_[places[id]]++] = id;
  for (const Id group : groups_met_) group_ends_[group] = 0;
}

}  // namespace

std::optional<Code> best_letter(std::span<const Candidate> words, std::span<const Tally> tallies,
                                std::size_t lives) {
  if (tallies.empty()) return std::nullopt;
  if (tallies.front().words == words.size() || words.size() <= lives) return tallies.front().letter;
  return tallies[Search(words, tallies).best_letter(static_cast<Count>(lives))].letter;
}

}  // namespace parlor::word
