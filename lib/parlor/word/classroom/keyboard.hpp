// The letters that a page offers as buttons.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "parlor/word/alphabet.hpp"

namespace parlor::word {

/// The letters of one script.
struct Keyboard {
  bool is_right_to_left = false;
  /// Each letter, with all the characters that guess it when they are typed.
  std::map<Letter, std::string> keys = {};
};

/// A keyboard for each script among the `used` letters. It has the whole alphabet, so that it
/// gives no secret away; of a script that has none, such as Chinese, it has the used letters.
std::vector<Keyboard> keyboards_for(const std::vector<Letter>& used, const Alphabet& alphabet,
                                    std::string_view language);

}  // namespace parlor::word
