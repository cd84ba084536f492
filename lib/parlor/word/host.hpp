// A host who settles on a secret as late as possible; given one word, that is an honest host.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "parlor/word/round.hpp"

namespace parlor::word {

class Host {
 public:
  /// `secrets` are one text, or several of nothing but letters and of one length.
  Host(const std::vector<std::string_view>& secrets, const Alphabet& alphabet,
       std::optional<std::size_t> lives = std::nullopt);

  /// Keeps the largest family of secrets that look alike after `guess`, and then plays it.
  Result play(const Guess& guess);

  /// Its word is the first of the secrets that are left.
  const Round& round() const { return round_; }

  /// The hidden letter that most of those hold; empty if nothing is hidden.
  Letter hint() const;

 private:
  void keep_largest_family(const Letter& letter);

  std::vector<Word> secrets_;
  Round round_;
};

}  // namespace parlor::word
