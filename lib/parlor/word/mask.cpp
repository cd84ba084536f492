#include "parlor/word/mask.hpp"

namespace parlor::word {

std::string render(const Word& word, const MaskStyle& style) {
  struct Renderer : SlotVisitor {
    const MaskStyle& style;
    std::string mask = {};
    void visible(std::size_t index, const Slot& slot) { append(index, slot.text); }
    void hidden(std::size_t index, const Slot& /*slot*/) { append(index, style.blank); }
    void append(std::size_t index, const std::string& text) {
      if (style.is_spaced && index > 0) mask += ' ';
      mask += text;
    }
  };
  return word.walk(Renderer{{}, style}).mask;
}

std::string spelling(const Word& word) {
  std::string text;
  for (std::size_t index = 0; index < word.size(); ++index) text += word[index].text;
  return text;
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
