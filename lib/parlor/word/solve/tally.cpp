#include "parlor/word/solve/tally.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace parlor::word {

std::vector<Tally> count_letters(std::span<const Candidate> words, const Pattern& pattern,
                                 const Codebook& codebook) {
  struct Seen {
    const Candidate* last_in = nullptr;
    std::size_t tally = 0;
  };
  std::vector<Seen> seen(codebook.size());
  std::vector<Tally> tallies;
  for (const Candidate& word : words) {
    for (const Code code : word.codes) {
      if (!pattern.is_open(code) || seen[code].last_in == &word) continue;
      if (std::exchange(seen[code].last_in, &word) == nullptr) {
        seen[code].tally = tallies.size();
        tallies.push_back({code, 0});
      }
      ++tallies[seen[code].tally].words;
    }
  }
  std::ranges::sort(tallies, [&](const Tally& a, const Tally& b) {
    return std::tie(b.words, codebook.text_of(a.letter)) <
           std::tie(a.words, codebook.text_of(b.letter));
  });
  return tallies;
}

}  // namespace parlor::word
