// A secret word: a row of slots, each visible or hidden.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/word/alphabet.hpp"

namespace parlor::word {

/// One grapheme cluster of a word.
struct Slot {
  std::string text;
  Letter letter;
  bool is_visible = false;
};

/// Slots that are written as one character once they all show, as the jamo of Korean are.
struct Syllable {
  std::size_t first;
  std::size_t size;
  std::string text;
};

/// A visitor that does nothing, for others to derive from and override what they need.
struct SlotVisitor {
  void visible(std::size_t /*index*/, const Slot& /*slot*/) {}
  void hidden(std::size_t /*index*/, const Slot& /*slot*/) {}
  void end() {}
};

/// Knows which of its slots are visible, and nothing of how either kind looks.
class Word {
 public:
  explicit Word(std::vector<Slot> slots) : slots_(std::move(slots)) {}
  Word(std::vector<Slot> slots, std::vector<Syllable> syllables)
      : slots_(std::move(slots)), syllables_(std::move(syllables)) {}

  /// From the left.
  const std::vector<Syllable>& syllables() const { return syllables_; }

  std::size_t size() const { return slots_.size(); }
  const Slot& operator[](std::size_t index) const { return slots_[index]; }

  void toggle(std::size_t index) { slots_.at(index).is_visible = !slots_.at(index).is_visible; }

  /// Makes slots visible and no longer letters to guess.
  void give_away(std::size_t first, std::size_t size);

  /// Its letters together with those that were given away; empty if none was.
  const std::vector<Letter>& letters_in_full() const { return letters_in_full_; }

  /// Shows each slot to a `SlotVisitor`, from the left, and returns the visitor.
  template <class Visitor>
  Visitor walk(Visitor visitor) const {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      if (slots_[index].is_visible) {
        visitor.visible(index, slots_[index]);
      } else {
        visitor.hidden(index, slots_[index]);
      }
    }
    visitor.end();
    return visitor;
  }

 private:
  std::vector<Slot> slots_;
  std::vector<Syllable> syllables_;
  std::vector<Letter> letters_in_full_;
};

/// Makes a slot of each grapheme cluster; letters start hidden and all else visible.
/// The words that `alphabet` shows are given away.
Word make_word(std::string_view text, const Alphabet& alphabet = Alphabet());

}  // namespace parlor::word
