// The expected walls come from Python's own MT19937 and SHA-512, as in cli/tenhou_test.py.
#include <numeric>

#include "check.hpp"
#include "parlor/tile/tenhou/verify.hpp"

using namespace parlor;
using namespace parlor::tile;
using namespace parlor::tile::tenhou;

namespace {

Seed counting_seed(std::size_t size) {
  Seed seed{Numbers(size)};
  std::iota(seed.words.begin(), seed.words.end(), 1U);
  return seed;
}

std::string ends_of(const Wall& wall) {
  std::string text;
  for (const Tile tile : wall.tiles().first(5)) text += std::to_string(tile.id) + " ";
  return text + fmt::format("{} dice {}{}", wall.tiles().back().id, wall.dice()[0], wall.dice()[1]);
}

/// A round with a pon, a kan and a win; `from` is replaced with `to` in it.
Log game(std::string_view from = "", std::string_view to = "") {
  std::string text = R"(<mjloggm><SHUFFLE seed="mt19937ar-sha512-n288)";
  for (const auto word : counting_seed(32).words) text += fmt::format(",{:08X}.x", word);
  text += R"("/><GO type="1"/>
<INIT seed="4,1,0,2,4,21" oya="0"
 hai0="56,75,82,74,116,110,85,123,7,30,102,69,47"
 hai1="39,48,38,70,66,124,127,86,125,37,9,14,15"
 hai2="115,1,71,76,77,32,60,89,65,117,88,23,90"
 hai3="63,133,34,103,108,104,5,120,129,111,107,35,84"/>
<T68/><D1/><N m="9"/><E2/><V67/><N m="256"/><DORA hai="41"/><V55/><AGARI doraHaiUra="57,17"/>
</mjloggm>)";
  return parse_log("f", text.replace(text.find(from), from.size(), to));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tenhou_test)

BOOST_AUTO_TEST_CASE(the_shuffle_gives_known_walls) {
  Shuffler shuffler(counting_seed(624), Set::riichi);
  BOOST_TEST(ends_of(shuffler.next()) == "38 35 7 129 121 43 dice 54");
  BOOST_TEST(ends_of(shuffler.next()) == "14 40 115 60 94 1 dice 53");
  BOOST_TEST(ends_of(Shuffler(counting_seed(624), Set::sanma).next()) ==
             "113 86 48 121 35 59 dice 54");
  BOOST_TEST(ends_of(Shuffler(counting_seed(32), Set::riichi).next()) ==
             "56 75 82 74 39 55 dice 35");
  BOOST_TEST(ends_of(Shuffler(counting_seed(700), Set::riichi).next()) ==
             "94 71 17 112 122 16 dice 56");
}

BOOST_AUTO_TEST_CASE(a_base64_seed_is_624_little_endian_words) {
  const std::string text = "mt19937ar-sha512-n288-base64,AQIDBAUG" + std::string(3320, 'A');
  Numbers words{0x04030201, 0x0605};
  words.resize(624);
  BOOST_TEST(parse_seed(text).words == words);
  BOOST_CHECK(parse_seed(text).stacking == Stacking::usual);
  for (const std::string& bad : {text.substr(0, text.size() - 4), text + "AAAA"}) {
    BOOST_TEST(test::error_of([&] { parse_seed(bad); }) == "the seed is damaged or cut short");
  }
}

BOOST_AUTO_TEST_CASE(a_log_gives_its_rules_and_its_draws) {
  const Log log = game();
  BOOST_CHECK(log.set == Set::riichi && log.reds == online_reds);
  BOOST_CHECK(log.seed.stacking == Stacking::flipped);
  const Round& round = log.rounds.at(0);
  BOOST_TEST(round.name() == "S1");
  BOOST_TEST(round.honba == 1U);
  BOOST_TEST(round.dice == Numbers({3, 5}));
  BOOST_TEST(round.live_draws == Numbers({68, 67}));
  BOOST_TEST(round.replacement_draws == Numbers({55}));
  BOOST_TEST(round.dora == Numbers({21, 41}));
  const Log sanma = game(R"(type="1")", R"(type="19")");
  BOOST_CHECK(sanma.set == Set::sanma && sanma.reds == Reds{});
}

BOOST_AUTO_TEST_CASE(a_broken_log_is_refused_with_its_line) {
  const auto refusal = [](auto from, auto to) { return test::error_of([&] { game(from, to); }); };
  BOOST_TEST(refusal("<GO", "<X") == "f:2: the log has no <GO> to give its rules");
  BOOST_TEST(refusal("<INIT", "<X") == "f:7: the log has a move before its first <INIT>");
  BOOST_TEST(refusal("4,1,0,", "4,1,") == "f:2: <INIT> needs 6 numbers in seed");
  BOOST_TEST(refusal("4,1,0,", "16,1,0,") ==
             "f:2: <INIT> has a round or a dealer that no game has");
  BOOST_TEST(refusal("</mjloggm>", "") == "f:8: the log is cut short");
}

BOOST_AUTO_TEST_CASE(an_honest_log_verifies_and_each_change_is_named) {
  BOOST_TEST(find_mismatches(game()).empty());
  for (const auto& [from, to, what] : std::vector<std::array<std::string, 3>>{
           {"<T68", "<T69", "draw 1: the log has 69, but the seed gives 68"},
           {"<V55", "<V56", "replacement tile 1: the log has 56, but the seed gives 55"},
           {"2,4,21", "2,5,21", "dice: the log has 3,6, but the seed gives 3,5"},
           {"2,4,21", "2,4,22", "dora indicator 1: the log has 22, but the seed gives 21"},
           {"57,17", "57,18", "winner's ura 2: the log has 18, but the seed gives 17"},
           {"39,48", "48,39", "hand of player 1: the log has 48,39,"}}) {
    const auto mismatches = find_mismatches(game(from, to));
    BOOST_TEST_REQUIRE(mismatches.size() == 1U);
    BOOST_TEST(mismatches[0].starts_with("round S1, honba 1 (wall 0): " + what), mismatches[0]);
  }
}

BOOST_AUTO_TEST_SUITE_END()
