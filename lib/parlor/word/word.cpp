#include "parlor/word/word.hpp"

#include "parlor/text/unicode.hpp"

namespace parlor::word {

Word make_word(std::string_view text, const Alphabet& alphabet) {
  std::vector<Slot> slots;
  slots.reserve(text.size());
  std::vector<Syllable> syllables;
  const auto add = [&](std::string_view cluster) {
    Letter letter = alphabet.letter_of(cluster);
    const bool is_visible = letter.empty();
    slots.push_back({std::string(cluster), std::move(letter), is_visible});
  };
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    if (cluster.size() == 1) {
      add(cluster);
      continue;
    }
    const std::string keys = alphabet.spelled_out(cluster);
    const std::size_t first = slots.size();
    for (std::string_view rest = keys; !rest.empty();) add(take_cluster(rest));
    if (keys != cluster) syllables.push_back({first, slots.size() - first, std::string(cluster)});
  }
  return {std::move(slots), std::move(syllables)};
}

}  // namespace parlor::word
