// The rules of one game of hangman.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/word/guess.hpp"
#include "parlor/word/word.hpp"

namespace parlor::word {

enum class Result { hit, miss, repeat, invalid, late };
inline constexpr std::array<std::string_view, 5> result_names{"hit", "miss", "repeat", "invalid",
                                                              "late"};

enum class Status { playing, won, lost };
inline constexpr std::array<std::string_view, 3> status_names{"playing", "won", "lost"};

struct Turn {
  Guess guess;
  Result result;
};

class Round {
 public:
  /// The game is lost at miss number `lives`, or never.
  explicit Round(Word secret, std::optional<std::size_t> lives = std::nullopt);

  Result play(const Guess& guess);

  /// Goes on with another secret, which must agree with every turn so far.
  void swap_secret(Word secret);

  const Word& word() const { return word_; }
  const std::vector<Turn>& turns() const { return turns_; }
  std::size_t misses() const { return misses_; }
  std::optional<std::size_t> lives_left() const;
  Status status() const;

 private:
  Result judge(const Guess& guess);
  Result judge_letter(const Letter& letter);
  void index_word();

  Word word_;
  std::optional<std::size_t> lives_;
  std::size_t misses_ = 0;
  std::vector<Turn> turns_;

  // With these a guess costs no more than its own letters and the slots that it reveals.
  std::vector<std::size_t> by_letter_;  // The slots that hold a letter, sorted by it.
  std::size_t hidden_ = 0;
  std::set<std::pair<bool, std::vector<Letter>>> tried_;  // True for the guess of a letter.
};

}  // namespace parlor::word
