// Small algorithms over a Word.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "parlor/word/word.hpp"

namespace parlor::word {

struct MaskStyle {
  std::string blank = "-";
  bool is_spaced = false;
};

/// The word as a guesser sees it.
std::string render(const Word& word, const MaskStyle& style = {});

/// A spaced mask as it would be without that; throws if it is not spaced.
std::string unspaced(std::string_view mask);

/// The word with nothing hidden.
std::string spelling(const Word& word);

/// The word's letters, visible or not.
std::vector<Letter> letters(const Word& word);

std::vector<std::size_t> hidden_slots(const Word& word);

bool is_solved(const Word& word);

/// Shows the hidden slots that hold `letter`, and returns how many there were.
std::size_t reveal(Word& word, const Letter& letter);

void reveal_all(Word& word);

}  // namespace parlor::word
