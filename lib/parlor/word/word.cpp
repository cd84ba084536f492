#include "parlor/word/word.hpp"

#include "parlor/text/unicode.hpp"

namespace parlor::word {
namespace {

void give_away_shown_words(Word& word, const Alphabet& alphabet) {
  for (std::size_t at = 0; at < word.size(); ++at) {
    const std::size_t first = at;
    std::string run;
    for (; at < word.size() && !word[at].letter.empty(); ++at) run += word[at].text;
    if (alphabet.shows(run)) word.give_away(first, at - first);
  }
}

}  // namespace

void Word::give_away(std::size_t first, std::size_t size) {
  if (letters_in_full_.empty()) {
    for (const Slot& slot : slots_) {
      if (!slot.letter.empty()) letters_in_full_.push_back(slot.letter);
    }
  }
  for (std::size_t index = first; index < first + size; ++index) {
    slots_.at(index).letter.clear();
    slots_.at(index).is_visible = true;
  }
}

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
  Word word(std::move(slots), std::move(syllables));
  if (alphabet.shows_words()) give_away_shown_words(word, alphabet);
  return word;
}

}  // namespace parlor::word
