// Rounds by the million, where a secret is ASCII and only letters are guessed. It is a second route
// to what `Round`, `render` and `round_json` give: a set of letters is the bits of one number.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/io/output.hpp"
#include "parlor/word/mask.hpp"
#include "parlor/word/round.hpp"

namespace parlor::word {

class QuickRound {
 public:
  /// `guesses` must all be of single letters.
  QuickRound(const std::vector<Guess>& guesses, const Alphabet& alphabet,
             std::optional<std::size_t> lives, MaskStyle style);

  /// Plays every guess at `secret`, which must outlive the writing; or declines and returns false.
  bool play(std::string_view secret);

  bool is_solved() const { return hidden_ == 0; }
  bool ends_in_hit() const { return !turns_.empty() && turns_.back().result == Result::hit; }

  /// Each writes a line.
  void write_mask(Output& out) const;
  void write_json(Output& out) const;

 private:
  using LetterSet = std::uint64_t;

  struct QuickTurn {
    /// Empty if no ASCII character is that letter.
    LetterSet letter;
    bool is_repeat;
    /// The turn as JSON, by its result.
    std::array<std::string, result_names.size()> json;
    Result result = Result::late;
  };

  bool is_hidden(char c) const { return (by_byte_[static_cast<unsigned char>(c)] & hidden_) != 0; }
  void write_slots(bool is_spaced, std::string_view blank, Output& out) const;

  std::array<LetterSet, 256> by_byte_{};
  std::vector<QuickTurn> turns_;
  std::optional<std::size_t> lives_;
  MaskStyle style_;
  std::string json_blank_;

  std::string_view secret_;
  LetterSet hidden_ = 0;
  std::size_t misses_ = 0;
};

}  // namespace parlor::word
