#include <algorithm>
#include <map>
#include <set>

#include "check.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/word/solve/rater.hpp"
#include "parlor/word/solve/search.hpp"

using namespace parlor;
using namespace parlor::word;

namespace {

using Words = std::vector<std::string>;

/// The fewest of `words` that any way of guessing `letters` loses.
std::size_t least_losses(const Words& words, const std::string& letters, std::size_t lives) {
  if (lives == 0) return words.size();
  if (words.size() == 1) return 0;
  std::size_t least = words.size();
  for (const char letter : letters) {
    std::map<std::string, Words> families;
    for (const std::string& word : words) {
      std::string look = word;
      std::ranges::replace_if(look, [&](char c) { return c != letter; }, '-');
      families[look].push_back(word);
    }
    std::size_t losses = 0;
    for (const auto& [look, family] : families) {
      losses += least_losses(family, replace_all(letters, letter, ""),
                             contains(look, letter) ? lives : lives - 1);
    }
    least = std::min(least, losses);
  }
  return least;
}

Words random_words(test::Chance& chance, const std::string& letters) {
  std::set<std::string> words;
  const std::size_t length = 2 + chance.below(2);
  for (std::size_t count = 2 + chance.below(14); count > 0; --count) {
    std::string word;
    while (word.size() < length) word += chance.among(letters);
    words.insert(word);
  }
  return {words.begin(), words.end()};
}

std::string matches(const std::string& list, const Clue& clue) {
  Dictionary dictionary(Document("d", replace_all(list, ',', "\n")), Alphabet());
  std::vector<std::string_view> texts;
  for (const Candidate& word : dictionary.fitting(Pattern(clue, dictionary.codebook()))) {
    texts.push_back(word.text);
  }
  return join(texts, ",");
}

std::string hint(Dictionary& dictionary, const Clue& clue) {
  const Pattern pattern(clue, dictionary.codebook());
  const std::vector<Candidate> words = dictionary.fitting(pattern);
  const std::vector<Tally> tallies = count_letters(words, pattern, dictionary.codebook());
  return dictionary.codebook().text_of(best_letter(words, tallies, pattern.lives_left()).value());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(solver_test)

BOOST_AUTO_TEST_CASE(a_blank_is_an_unknown_letter_or_itself) {
  BOOST_TEST(matches("x-ray,array,stray,x ray", {.mask = "--ray"}) == "x-ray,stray");
  BOOST_TEST(matches("x-ray,array", {.mask = "_.ray", .is_crossword = true}) == "array");
  BOOST_TEST(matches("cat,hat,mat", {.mask = "*at", .blank = "*", .tried = {"h"}}) == "cat,mat");
  BOOST_TEST(matches("Été,ete,e\u0301ve,éte!", {.mask = "e-e"}) == "Été,e\u0301ve");
  BOOST_TEST(matches("a-b,acb", {.mask = "---", .hidden = {{0, 2}}}) == "a-b");
  BOOST_TEST(matches("cat,dog", {.mask = "---", .wrong_words = {"Cat!"}}) == "dog");
}

BOOST_AUTO_TEST_CASE(on_small_lists_it_loses_as_few_as_brute_force) {
  test::Chance chance(6);
  const std::string letters = "abcdef";
  for (int round = 0; round < 150; ++round) {
    const Words words = random_words(chance, letters);
    const std::size_t lives = 1 + chance.below(3);
    Dictionary dictionary(Document("d", join(words, "\n")), Alphabet());
    Rater rater(dictionary, lives);
    const auto losses =
        std::ranges::count_if(words, [&](const auto& word) { return !rater.rate(word).is_won; });
    BOOST_TEST(static_cast<std::size_t>(losses) == least_losses(words, letters, lives),
               join(words, " "));
  }
}

BOOST_AUTO_TEST_CASE(a_rating_follows_the_hints) {
  test::Chance chance(7);
  for (int round = 0; round < 50; ++round) {
    const Words words = random_words(chance, "abcdefgh");
    Dictionary dictionary(Document("d", join(words, "\n")), Alphabet());
    Rater rater(dictionary, 3);
    for (const std::string& secret : words) {
      Clue clue{.mask = std::string(secret.size(), '-'), .lives = 3};
      for (const char letter : rater.rate(secret).letters) {
        BOOST_TEST(hint(dictionary, clue) == Letter(1, letter));
        clue.tried.emplace_back(1, letter);
        for (std::size_t at = 0; at < secret.size(); ++at) {
          if (secret[at] == letter) clue.mask[at] = letter;
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
