#include "parlor/word/guess.hpp"

#include "parlor/io/error.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"

namespace parlor::word {

std::vector<Guess> letter_guesses(std::string_view text, const Alphabet& alphabet) {
  std::vector<Guess> guesses;
  const std::string slots = alphabet.spelled_out(text);
  text = slots;
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    if (cluster == "," || trim(cluster).empty()) continue;
    const Letter letter = alphabet.letter_of(cluster);
    if (letter.empty()) throw Error("cannot guess {}: only letters are hidden", quote(cluster));
    guesses.push_back({Guess::Kind::letter, std::string(cluster), {letter}});
  }
  return guesses;
}

Guess word_guess(std::string_view text, const Alphabet& alphabet) {
  return {Guess::Kind::word, std::string(text), alphabet.letters_of(text)};
}

Guess typed_guess(std::string_view text, const Alphabet& alphabet) {
  text = trim(text);
  Guess guess = word_guess(text, alphabet);
  const bool is_one_letter = guess.letters.size() == 1 && take_cluster(text) == guess.text;
  guess.kind = is_one_letter ? Guess::Kind::letter : Guess::Kind::attempt;
  return guess;
}

}  // namespace parlor::word
