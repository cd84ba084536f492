#include "parlor/word/solve/pattern.hpp"

#include <algorithm>
#include <utility>

#include "parlor/io/error.hpp"
#include "parlor/text/unicode.hpp"

namespace parlor::word {
namespace {

bool is_usual_blank(std::string_view text) { return text == "-" || text == "_" || text == "."; }

Codes letters_in(Codes codes) {
  std::erase_if(codes, [](Code code) { return !Codebook::is_letter(code); });
  return codes;
}

}  // namespace

Pattern::Pattern(const Clue& clue, Codebook& codebook)
    : shown_(codebook.encode(clue.mask)),
      is_blank_(shown_.size()),
      is_crossword_(clue.is_crossword),
      lives_(clue.lives) {
  for (const std::size_t slot : clue.hidden.value_or(std::vector<std::size_t>())) {
    if (slot >= size()) throw Error("the mask has no slot {} to be hidden", slot);
    shown_[slot] = 0;
  }
  // A blank that is itself a letter is told from its other case by the mask's own text.
  const std::string slots = codebook.alphabet().spelled_out(clue.mask);
  std::string_view rest = slots;
  for (std::size_t slot = 0; slot < size(); ++slot) {
    const std::string_view text = take_cluster(rest);
    const bool looks_blank = is_usual_blank(text) || text == clue.blank;
    is_blank_[slot] = static_cast<char>(clue.hidden ? shown_[slot] == 0 : looks_blank);
    if (is_blank_[slot] == 0) know(shown_[slot]);
  }
  for (const Letter& letter : clue.tried) {
    if (const Code code = codebook.code_of(letter); know(code)) absent_ += code;
  }
  misses_ = clue.misses.value_or(absent_.size());
  for (const std::string& text : clue.wrong_words) {
    wrong_words_.push_back(letters_in(codebook.encode(text)));
  }
}

Pattern::Pattern(CodesView secret, std::size_t lives, Codebook& codebook)
    : is_crossword_(false), lives_(lives) {
  for (const Code code : secret) {
    shown_ += Codebook::is_letter(code) ? codebook.code_of("-") : code;
    is_blank_.push_back(static_cast<char>(is_usual_blank(codebook.text_of(shown_.back()))));
  }
}

bool Pattern::fits(CodesView word) const {
  for (std::size_t slot = 0; slot < word.size(); ++slot) {
    const Code code = word[slot];
    if (code == shown_[slot]) continue;
    if (!is_blank(slot) || !may_hide(code)) return false;
  }
  return wrong_words_.empty() || std::ranges::count(wrong_words_, letters_in(Codes(word))) == 0;
}

bool Pattern::play(Code letter, CodesView secret) {
  know(letter);
  for (std::size_t slot = 0; slot < size(); ++slot) {
    if (secret[slot] != letter) continue;
    shown_[slot] = letter;
    is_blank_[slot] = 0;
  }
  const bool is_hit = secret.find(letter) != CodesView::npos;
  if (!is_hit) {
    ++misses_;
    if (is_crossword_) absent_ += letter;
  }
  return is_hit;
}

Pattern Pattern::part(std::size_t first, std::size_t size) const {
  const auto blanks = is_blank_.begin() + static_cast<std::ptrdiff_t>(first);
  Pattern part(is_crossword_, lives_);
  part.shown_ = shown_.substr(first, size);
  part.is_blank_.assign(blanks, blanks + static_cast<std::ptrdiff_t>(size));
  part.is_known_ = is_known_;
  part.absent_ = absent_;
  return part;
}

bool Pattern::know(Code code) {
  if (code >= is_known_.size()) is_known_.resize(2 * std::size_t{code} + 1);
  return std::exchange(is_known_[code], 1) == 0;
}

}  // namespace parlor::word
