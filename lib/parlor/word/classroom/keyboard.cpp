#include "parlor/word/classroom/keyboard.hpp"

#include <algorithm>
#include <array>

#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::word {
namespace {

/// Pairs of the first and the last of a range of characters.
using Ranges = std::u32string_view;

struct Script {
  Ranges characters;
  Ranges alphabet;
  bool is_right_to_left = false;
};

constexpr auto scripts = std::to_array<Script>({
    {U"A\u024F\u1E00\u1EFF", U"az"},
    {U"\u0370\u03FF\u1F00\u1FFF", U"αω"},
    {U"\u0400\u052F", U"ая"},
    {U"\u0590\u05FF", U"\u05D0\u05EA", true},
    {U"\u0600\u06FF", U"\u0627\u063A\u0641\u064A", true},
    {U"\u0900\u097F", U"\u0905\u090B\u090F\u0910\u0913\u0928\u092A\u0930\u0932\u0932\u0935\u0939"},
    {U"\u3040\u30FF", U"ぁん"},
    {U"\u3131\u318E", U"ㄱㅣ"},
    {},  // Every other letter.
});

std::size_t script_of(const Letter& letter) {
  const char32_t c = first_code_point(letter).value;
  for (std::size_t script = 0; script < scripts.size(); ++script) {
    const Ranges ranges = scripts.at(script).characters;
    for (std::size_t at = 0; at < ranges.size(); at += 2) {
      if (c >= ranges[at] && c <= ranges[at + 1]) return script;
    }
  }
  return scripts.size() - 1;
}

/// Calls `visit(character, letter)` for each character of `ranges` that is one letter.
template <class Visit>
void for_each_letter(Ranges ranges, const Alphabet& alphabet, Visit visit) {
  for (std::size_t at = 0; at < ranges.size(); at += 2) {
    for (char32_t c = ranges[at]; c <= ranges[at + 1]; ++c) {
      const std::string character = to_utf8({&c, 1});
      const std::vector<Letter> letters = alphabet.letters_of(character);
      if (letters.size() == 1) visit(character, letters.front());
    }
  }
}

}  // namespace

std::vector<Keyboard> keyboards_for(const std::vector<Letter>& used, const Alphabet& alphabet,
                                    std::string_view language) {
  std::map<std::size_t, Keyboard> by_script;
  for (const Letter& letter : used) by_script[script_of(letter)].keys[letter];
  const auto known = std::ranges::find(languages(), language, &Language::code);
  const std::vector<Letter> own =
      alphabet.letters_of((known == languages().end() ? "" : to_utf8(known->own_letters)) +
                          (language == "de" ? "ß" : ""));

  std::vector<Keyboard> keyboards;
  for (auto& [number, keyboard] : by_script) {
    const Script& script = scripts.at(number);
    auto& keys = keyboard.keys;
    keyboard.is_right_to_left = script.is_right_to_left;
    for (const Letter& letter : own) {
      if (script_of(letter) == number) keys[letter];
    }
    for_each_letter(script.alphabet, alphabet,
                    [&](const std::string&, const Letter& letter) { keys[letter]; });
    for_each_letter(script.characters, alphabet,
                    [&](const std::string& typed, const Letter& letter) {
                      if (const auto key = keys.find(letter); key != keys.end())
                        key->second += typed;
                    });
    keyboards.push_back(std::move(keyboard));
  }
  return keyboards;
}

}  // namespace parlor::word
