#include <cmath>
#include <map>

#include "check.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tile/classes.hpp"
#include "parlor/tile/deal.hpp"
#include "parlor/tile/hand/shanten.hpp"
#include "parlor/tile/hand/split.hpp"
#include "parlor/tile/hand/useful.hpp"
#include "parlor/tile/shuffle.hpp"

using namespace parlor;
using namespace parlor::tile;

namespace {

/// Tries every complete hand, straight from the definition.
class SlowSolver {
 public:
  explicit SlowSolver(const Hand& hand) : hand_(hand) {
    for (const Tile tile : kinds) sets_.push_back({tile, tile, tile});
    for (const auto& run : sequences) sets_.emplace_back(run.begin(), run.end());
    for (const Tile tile : kinds) extend({}, 0, {tile, tile}, 0);
  }

  int shanten() const { return least_ - 1; }

 private:
  void extend(Hand target, int missing, const Group& group, std::size_t first_set) {
    for (const Tile tile : group) {
      if (!target.add(tile.kind())) return;
      if (target.count(tile.kind()) > hand_.count(tile.kind())) ++missing;
    }
    if (missing >= least_) return;
    if (target.size() >= hand_.size()) {
      least_ = missing;
      return;
    }
    for (std::size_t at = first_set; at < sets_.size(); ++at)
      extend(target, missing, sets_[at], at);
  }

  Hand hand_;
  std::vector<Group> sets_;
  int least_ = 14;
};

/// From `span` kinds in a row, so that a small span crowds it.
Hand random_hand(test::Chance& chance, std::size_t size, std::size_t span) {
  const std::size_t first = chance.below(kind_count - span + 1);
  Hand hand;
  while (hand.size() < size) hand.add(first + chance.below(span));
  return hand;
}

std::string splits(std::string_view text) {
  std::vector<std::string> lines;
  for (const Split& split : splits_of(parse_hand(text))) lines.push_back(join(spell(split), " "));
  return join(lines, "|");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hand_test)

BOOST_AUTO_TEST_CASE(shanten_is_what_its_definition_says) {
  test::Chance chance(8);
  constexpr std::array<std::size_t, 12> sizes{1, 2, 4, 5, 7, 8, 10, 11, 13, 13, 14, 14};
  constexpr std::array<std::size_t, 8> spans{4, 4, 5, 6, 9, 12, 18, 34};
  for (int round = 0; round < 1500; ++round) {
    const std::size_t size = chance.among(sizes);
    const Hand hand = random_hand(chance, size, chance.among(spans));
    BOOST_TEST(shanten_of(hand).regular == SlowSolver(hand).shanten(), "round " << round);
    BOOST_TEST(splits_of(hand).empty() == (shanten_of(hand).least() >= 0), "round " << round);
  }
}

BOOST_AUTO_TEST_CASE(the_other_forms_need_different_kinds_and_a_whole_hand) {
  BOOST_TEST(shanten_of(parse_hand("1111m2222p3333s44z")).pairs.value() == 5);
  BOOST_TEST(shanten_of(parse_hand("1122m3344p5566s7z")).pairs.value() == 0);
  BOOST_TEST(shanten_of(parse_hand("19m19p19s1234567z")).orphans.value() == 0);
  BOOST_TEST(shanten_of(parse_hand("1119m19p19s12355z")).orphans.value() == 2);
  BOOST_TEST(!shanten_of(parse_hand("1122m3344p55s")).pairs);
}

BOOST_AUTO_TEST_CASE(dealt_hands_have_the_exact_shares) {
  constexpr std::array percents{0.008117,  0.6214,    9.353366, 36.20308,
                                39.875815, 13.102012, 0.836209};
  constexpr std::size_t walls = 100'000;
  std::map<int, double> seen;
  double sum_of_fourteen = 0;
  const Key key = wall_key("shares");
  for (std::size_t number = 0; number < walls; ++number) {
    const Wall wall = make_wall(key, number);
    ++seen[shanten_of(Hand(Deal(wall).hand(Seat::south))).least()];
    sum_of_fourteen += shanten_of(Hand(wall.tiles().last(14))).least();
  }
  for (int shanten = 0; const double percent : percents) {
    const double expected = percent / 100 * walls;
    BOOST_TEST(std::abs(seen[shanten++] - expected) < 4 * std::sqrt(expected));
  }
  BOOST_TEST(std::abs(sum_of_fourteen / walls - 3.155938) < 4 / std::sqrt(walls));
}

BOOST_AUTO_TEST_CASE(the_quick_parser_agrees_with_the_general_one) {
  test::Chance chance(9);
  constexpr std::array pieces{"1m", "0p", "5p", "7z", "8z", "0z", "1",
                              "5",  " ",  " ",  "s",  "r",  "E"};
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (std::size_t count = chance.below(9); count > 0; --count) text += chance.among(pieces);
    Hand quick;
    Hand general;
    BOOST_TEST(test::error_of([&] { quick = parse_hand(text); }) ==
                   test::error_of([&] { general = Hand(parse_tiles(text).tiles); }),
               text);
    BOOST_TEST((quick == general), text);
  }
}

BOOST_AUTO_TEST_CASE(useful_tiles_count_what_is_left) {
  BOOST_TEST(outlook_of(parse_hand("19m19p19s1234567z")).count == 39U);
  const Outlook dead = outlook_of(parse_hand("1z"), parse_hand("111z"));
  BOOST_TEST((dead.shanten == 0 && dead.useful.size() == 1 && dead.count == 0));
  const Discard best = discards_of(parse_hand("1111z5p")).front();
  BOOST_TEST((spell(Split{{best.tile}}).front() == "1z" && best.outlook.count == 3));
}

BOOST_AUTO_TEST_CASE(a_hand_splits_in_every_way_once) {
  BOOST_TEST(splits("11123m") == "11m 123m");
  BOOST_TEST(splits("111123m55z") == "111m 123m 55z");
  BOOST_TEST(splits("112233m445566p77z") == "11m 22m 33m 44p 55p 66p 77z|123m 123m 456p 456p 77z");
  BOOST_TEST(splits("19m19p19s12345677z") == "19m19p19s12345677z");
  BOOST_TEST(splits("1111m2255p3399s11z") == "");
  BOOST_TEST(splits("89m1p11z") == "");
}

BOOST_AUTO_TEST_SUITE_END()
