#include "parlor/word/word.hpp"

#include "parlor/text/unicode.hpp"

namespace parlor::word {

Word make_word(std::string_view text, const Alphabet& alphabet) {
  std::vector<Slot> slots;
  slots.reserve(text.size());
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    Letter letter = alphabet.letter_of(cluster);
    const bool is_visible = letter.empty();
    slots.push_back({std::string(cluster), std::move(letter), is_visible});
  }
  return Word(std::move(slots));
}

}  // namespace parlor::word
