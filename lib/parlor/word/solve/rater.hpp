// The solver plays whole games, seeing only masks.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "parlor/word/solve/dictionary.hpp"

namespace parlor::word {

/// By how common they are.
inline constexpr std::string_view english_letters = "etaoinshrdlcumwfgypbvkjxqz";

struct Rating {
  bool is_won = false;
  std::size_t misses = 0;
  /// Run together, in the order tried.
  std::string letters = {};
};

class Rater {
 public:
  /// `dictionary` must outlive it.
  Rater(Dictionary& dictionary, std::size_t lives) : dictionary_(dictionary), lives_(lives) {}

  Rating rate(std::string_view secret);

 private:
  struct Position {
    std::vector<Candidate> words;
    std::optional<Code> hint;
  };

  const Position& position_at(const Pattern& pattern, const Codes& tried, const Position* before);
  std::optional<Code> next_common_letter(const Pattern& pattern);

  Dictionary& dictionary_;
  std::size_t lives_;
  /// A cache by mask and letters tried. It holds only positions with several words, and so is
  /// bounded.
  std::unordered_map<Codes, Position> positions_;
  Position uncached_;
};

}  // namespace parlor::word
