// A clue in codes, and the test of a word against it.
#pragma once

#include <cstddef>
#include <vector>

#include "parlor/word/codebook.hpp"
#include "parlor/word/solve/clue.hpp"

namespace parlor::word {

/// A word of a dictionary.
struct Candidate {
  std::string_view text;
  CodesView codes;
};

class Pattern {
 public:
  Pattern(const Clue& clue, Codebook& codebook);

  /// The same as for the mask of `secret` at the start of a game.
  Pattern(CodesView secret, std::size_t lives, Codebook& codebook);

  std::size_t size() const { return shown_.size(); }

  /// At least 1, so that a game that looks lost still gets a hint.
  std::size_t lives_left() const { return misses_ < lives_ ? lives_ - misses_ : 1; }

  /// `word` must have `size()` slots.
  bool fits(CodesView word) const;

  /// Whether guessing `code` is still of use: it is a letter that is neither shown nor tried.
  bool is_open(Code code) const {
    return Codebook::is_letter(code) && (code >= is_known_.size() || is_known_[code] == 0);
  }

  /// Learns what guessing `letter` shows of `secret`, and returns whether it was a hit.
  bool play(Code letter, CodesView secret);

  const Codes& shown() const { return shown_; }

  bool is_blank(std::size_t slot) const { return is_blank_[slot] != 0; }

  /// Whether a blank can stand for `code`.
  bool may_hide(Code code) const {
    return is_crossword_ ? Codebook::is_letter(code) && absent_.find(code) == Codes::npos
                         : is_open(code);
  }

  /// Some of its slots, such as one word of a phrase, with all that is known of the letters.
  Pattern part(std::size_t first, std::size_t size) const;

 private:
  Pattern(bool is_crossword, std::size_t lives) : is_crossword_(is_crossword), lives_(lives) {}

  /// Returns whether the code was new.
  bool know(Code code);

  Codes shown_;  // A blank has the code of what it may also stand for, or 0.
  std::vector<char> is_blank_;
  std::vector<char> is_known_;
  Codes absent_;  // The letters that were tried and are not shown.
  std::vector<Codes> wrong_words_;
  bool is_crossword_;
  std::size_t lives_;
  std::size_t misses_ = 0;
};

}  // namespace parlor::word
