#include "parlor/word/mask.hpp"

#include <algorithm>
#include <span>

#include "parlor/io/error.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/hints.hpp"

namespace parlor::word {
namespace {

template <class IsShown>
std::string write_slots(const Word& word, const MaskStyle& style, IsShown is_shown) {
  std::string mask;
  auto syllable = word.syllables().begin();
  for (std::size_t index = 0; index < word.size(); ++index) {
    if (style.is_spaced && index > 0) mask += ' ';
    if (syllable != word.syllables().end() && syllable->first == index) {
      const auto& [first, size, text] = *syllable++;
      if (std::ranges::all_of(std::span(&word[first], size), is_shown)) {
        mask += text;
        index += size - 1;
        continue;
      }
    }
    mask += is_shown(word[index]) ? word[index].text : style.blank;
  }
  return mask;
}

}  // namespace

std::string render(const Word& word, const MaskStyle& style) {
  return write_slots(word, style, [](const Slot& slot) { return slot.is_visible; });
}

std::string spelling(const Word& word) {
  return write_slots(word, {}, [](const Slot&) { return true; });
}

std::string unspaced(std::string_view mask) {
  std::string slots;
  while (!mask.empty()) {
    slots += take_cluster(mask);
    if (!mask.empty() && take_cluster(mask) != " ")
      throw Error("a spaced mask needs a space after each slot").with(hint::unspaced_mask);
  }
  return slots;
}

std::vector<Letter> letters(const Word& word) {
  std::vector<Letter> found;
  for (std::size_t index = 0; index < word.size(); ++index) {
    if (!word[index].letter.empty()) found.push_back(word[index].letter);
  }
  return found;
}

std::vector<std::size_t> hidden_slots(const Word& word) {
  struct Collector : SlotVisitor {
    std::vector<std::size_t> indices;
    void hidden(std::size_t index, const Slot& /*slot*/) { indices.push_back(index); }
  };
  return word.walk(Collector{}).indices;
}

bool is_solved(const Word& word) {
  struct Checker : SlotVisitor {
    bool is_all_visible = true;
    void hidden(std::size_t /*index*/, const Slot& /*slot*/) { is_all_visible = false; }
  };
  return word.walk(Checker{}).is_all_visible;
}

std::size_t reveal(Word& word, const Letter& letter) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < word.size(); ++index) {
    if (word[index].is_visible || word[index].letter != letter) continue;
    word.toggle(index);
    ++count;
  }
  return count;
}

void reveal_all(Word& word) {
  for (const std::size_t index : hidden_slots(word)) word.toggle(index);
}

}  // namespace parlor::word
