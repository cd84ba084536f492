// Languages, rounds, hosts and secrets.
#include <algorithm>
#include <fstream>
#include <set>

#include "check.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/word/gallows.hpp"
#include "parlor/word/host.hpp"
#include "parlor/word/mask.hpp"
#include "parlor/word/secrets.hpp"

using namespace parlor;
using namespace parlor::word;

namespace {

constexpr const char* break_test = "/usr/share/unicode/auxiliary/GraphemeBreakTest.txt";

bool has_break_test(boost::unit_test::test_unit_id /*id*/) {
  return std::ifstream(break_test).good();
}

/// The mask after each of `tries`, between spaces.
std::string masks_of(const std::vector<std::string_view>& secrets, std::string_view tries,
                     const Alphabet& alphabet = Alphabet()) {
  Host host(secrets, alphabet);
  std::vector<std::string> masks;
  for (const std::string_view text : split_words(tries, " ")) {
    host.play(typed_guess(text, alphabet));
    masks.push_back(render(host.round().word()));
  }
  return join(masks, " ");
}

std::string texts_of(const Document& list, const Selection& selection) {
  std::vector<std::string_view> texts;
  for (const Entry& entry : select_secrets(list, Alphabet(), selection)) {
    texts.push_back(entry.text);
  }
  return join(texts, ",");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hangman_test)

// Unicode 15.1 joined Indic conjuncts by rule 9.3, which an older utf8proc cannot know.
BOOST_AUTO_TEST_CASE(slots_are_the_clusters_of_unicode,
                     *boost::unit_test::precondition(has_break_test)) {
  std::ifstream file(break_test);
  std::size_t count = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#') || contains(line, "[9.3]")) continue;
    std::string_view rest = line;
    std::vector<std::string> clusters;
    for (const std::string_view mark : split_words(take_until(rest, '#'), " \t")) {
      if (mark == "÷") clusters.emplace_back();
      if (const auto code = parse_number(mark, 16)) {
        append_utf8(clusters.back(), static_cast<char32_t>(*code));
      }
    }
    const Word word = make_word(join(clusters, ""));
    BOOST_TEST_REQUIRE(word.size() + 1 == clusters.size(), line);
    for (std::size_t at = 0; at < word.size(); ++at)
      BOOST_TEST(word[at].text == clusters[at], line);
    ++count;
  }
  BOOST_TEST(count > 500U);
}

BOOST_AUTO_TEST_CASE(a_language_keeps_its_own_letters) {
  BOOST_TEST(masks_of({"Ñandú"}, "n u ñ", Alphabet("es")) == "--n-- --n-ú Ñ-n-ú");
  BOOST_TEST(masks_of({"BA\u0308ren"}, "a ä", Alphabet("de")) == "----- -A\u0308---");
  BOOST_TEST(masks_of({"Iıİi"}, "I İ", Alphabet("tr")) == "Iı-- Iıİi");
  BOOST_TEST(masks_of({"øóo"}, "o", Alphabet("no")) == "-óo");
  BOOST_TEST(masks_of({"Éeé"}, "e e\u0301", Alphabet("en", Accents::exact)) == "-e- Éeé");
  BOOST_TEST(masks_of({"İIi"}, "i İ", Alphabet("en", Accents::exact)) == "-Ii İIi");
}

BOOST_AUTO_TEST_CASE(only_new_wrong_guesses_cost_a_life) {
  Round round(make_word("x-ray"), 3);
  std::string results;
  for (const auto* text : {"z", "Z", "7", "ra", "toys", "T O Y S", "a", "b", "xray"}) {
    results.append(name_in(result_names, round.play(typed_guess(text, Alphabet())))).append(" ");
  }
  BOOST_TEST(results == "miss repeat invalid invalid miss repeat hit miss late ");
  BOOST_TEST((round.status() == Status::lost));
}

BOOST_AUTO_TEST_CASE(the_evil_host_keeps_the_largest_family) {
  BOOST_TEST(masks_of({"ab", "cd", "ae", "af"}, "a b e f") == "a- a- a- af");
  BOOST_TEST(masks_of({"aab", "bba"}, "a") == "--a");
  BOOST_TEST(masks_of({"xy", "e\u0301b", "Éc"}, "e") == "e\u0301-");
  BOOST_TEST(masks_of({"ba", "ab"}, "a") == "-a");
  BOOST_TEST(masks_of({"ab", "cd"}, "ab ab cd") == "-- -- cd");
}

BOOST_AUTO_TEST_CASE(the_gallows_grow_with_each_miss_and_end_whole) {
  for (std::size_t lives = 1; lives <= 26; ++lives) {
    for (std::size_t misses = 0; misses < lives; ++misses) {
      BOOST_TEST((draw_gallows(misses, lives) != draw_gallows(misses + 1, lives)));
    }
    BOOST_TEST((draw_gallows(lives, lives) == draw_gallows(6, 6)));
  }
}

BOOST_AUTO_TEST_CASE(secrets_are_different_and_hide_something) {
  const Document list("d", " cat \tPets\nCAT\n\n42\nno-no\tgames\nowl\t\tpets\n");
  BOOST_TEST(texts_of(list, {}) == "cat,no-no,owl");
  BOOST_TEST(texts_of(list, {.length = 4}) == "no-no");
  BOOST_TEST(texts_of(list, {.category = "PETS"}) == "cat,owl");
  BOOST_TEST(test::error_of([&] { texts_of(list, {.length = 4, .is_all_letters = true}); }) ==
             "d: the list has no words of 4 letters");
  BOOST_TEST(test::error_of([&] { texts_of(list, {.at_least = 4}); }) ==
             "d: the list has only 3 different words");
}

BOOST_AUTO_TEST_CASE(the_built_in_list_is_plain_and_has_no_repeats) {
  const Document list = builtin_words();
  std::set<std::string_view> seen;
  for_each_entry(list, [&](const Entry& entry) {
    BOOST_TEST(seen.insert(entry.text).second, entry.text);
    BOOST_TEST(entry.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz ") == std::string::npos);
    BOOST_TEST(!entry.category.empty(), entry.text);
  });
  BOOST_TEST(seen.size() >= 1200U);
  BOOST_TEST(categories_of(list).size() >= 12U);
}

BOOST_AUTO_TEST_SUITE_END()
