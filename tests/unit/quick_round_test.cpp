#include "parlor/word/quick_round.hpp"

#include "check.hpp"
#include "parlor/word/bulk_masker.hpp"
#include "parlor/word/round_json.hpp"

using namespace parlor;
using namespace parlor::word;

BOOST_AUTO_TEST_SUITE(quick_round_test)

BOOST_AUTO_TEST_CASE(the_quick_routes_give_what_a_round_does) {
  test::Chance chance(1);
  const std::vector<std::string> letters{"a", "A", "b", "z", "i", "I", "é", "ж"};
  const std::vector<std::string> blanks{"-", "\"", "■", "a"};
  for (int setting = 0; setting < 200; ++setting) {
    const Alphabet alphabet(chance.below(2) == 0 ? "en" : "tr");
    std::string typed;
    for (std::size_t count = chance.below(6); count > 0; --count) typed += chance.among(letters);
    const std::vector<Guess> guesses = letter_guesses(typed, alphabet);
    const auto lives = setting % 2 == 0 ? std::optional(1 + chance.below(3)) : std::nullopt;
    const MaskStyle style{chance.among(blanks), chance.below(4) == 0};
    QuickRound quick(guesses, alphabet, lives, style);

    std::string secrets;
    std::string masks;
    for (int count = 0; count < 60; ++count) {
      std::string secret;
      for (std::size_t size = chance.below(6); size > 0; --size)
        secret += chance.among(std::string_view("aAbzZiIe@[`{ -1"));
      Round round(make_word(secret, alphabet), lives);
      for (const Guess& guess : guesses) round.play(guess);
      const std::string mask = render(round.word(), style) + "\n";
      BOOST_REQUIRE(quick.play(secret));
      BOOST_TEST(capture([&](Output& out) { quick.write_mask(out); }) == mask);
      BOOST_TEST(capture([&](Output& out) { quick.write_json(out); }) ==
                 round_json(round, style.blank).json().text + "\n");
      secrets += secret + "\n";
      masks += mask;
    }
    if (lives) continue;
    BOOST_TEST(capture([&](Output& out) {
                 BulkMasker(guesses, alphabet, style).write(secrets, out);
               }) == masks);
    BOOST_TEST((!quick.play("é") && !quick.play("\"") && !quick.play("\t")));
  }
}

BOOST_AUTO_TEST_SUITE_END()
