#include "check.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tile/row.hpp"
#include "parlor/tile/shuffle.hpp"
#include "parlor/tile/speller.hpp"

using namespace parlor;
using namespace parlor::tile;

namespace {

std::string spelled(std::span<const Tile> tiles, Notation notation, Reds reds) {
  return capture([&](Output& out) { Speller(notation, reds).write(tiles, out); });
}

std::string converted(std::string_view text, Notation notation = Notation::mpsz, Reds reds = {}) {
  std::string result;
  std::string error = test::error_of([&] {
    const ParsedTiles parsed = parse_tiles(text, reds);
    result = spelled(parsed.tiles, notation, parsed.reds);
  });
  return error == "no error" ? result : error;
}

constexpr auto notations = [] {
  std::array<Notation, notation_names.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all.at(i) = static_cast<Notation>(i);
  return all;
}();

}  // namespace

BOOST_AUTO_TEST_SUITE(notation_test)

BOOST_AUTO_TEST_CASE(each_notation_has_its_own_order_of_honors) {
  const std::string_view hand = "19m0p3s1234567z";
  BOOST_TEST(converted(hand, Notation::mjai) == "1m 9m 5pr 3s E S W N P F C");
  BOOST_TEST(converted(hand, Notation::id) == "0 32 52 80 108 112 116 120 124 128 132");
  BOOST_TEST(converted(hand, Notation::unicode) ==
             "\U0001F007 \U0001F00F \U0001F01D \U0001F012 \U0001F000 \U0001F001 \U0001F002 "
             "\U0001F003 \U0001F006 \U0001F005 \U0001F004");
  BOOST_TEST(converted("0p5s2567z", Notation::name) ==
             "red-5-dot 5-bamboo south-wind white-dragon green-dragon red-dragon");
}

BOOST_AUTO_TEST_CASE(every_tile_goes_through_every_pair_of_notations) {
  for (const Tile tile : tiles_of(Set::riichi)) {
    for (const Notation from : notations) {
      for (const Notation to : notations) {
        const bool is_red = online_reds.has(tile) && from != Notation::unicode;
        const Tile read = from == Notation::id || is_red ? tile : Tile::of_kind(tile.kind());
        BOOST_TEST(converted(spell(tile, from, online_reds.has(tile)), to, online_reds) ==
                   spell(read, to, is_red));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(whole_walls_are_read_with_any_separator_or_none) {
  for (std::uint64_t number = 0; number < 200; ++number) {
    const Wall wall = make_wall(wall_key("notations"), number);
    for (const Notation from : notations) {
      const Reds reds = from == Notation::unicode ? Reds{} : Reds{{number % 5, 4, 1}};
      for (const std::string_view separator : {" ", ", ", "\t", from == Notation::id ? "," : ""}) {
        const std::string text = replace_all(spelled(wall.tiles(), from, reds), ' ', separator);
        BOOST_TEST_REQUIRE(converted(text, Notation::mpsz, reds) ==
                           spelled(wall.tiles(), Notation::mpsz, reds));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(fives_take_ids_from_both_ends) {
  BOOST_TEST(converted("5050m11z", Notation::id) == "19 16 18 17 108 109");
  BOOST_TEST(converted("5m 🀄\uFE0F", Notation::mpsz, {{4, 4, 4}}) == "5m 7z");
}

BOOST_AUTO_TEST_CASE(what_is_no_tile_is_named) {
  for (const std::string bad : {"0z", "8z", "x", "m", "1M", "10-dot", "12E", "-1"}) {
    BOOST_TEST(converted(bad) == "'" + bad + "' is no tile; write tiles like 123m 0p 7z");
  }
  BOOST_TEST(converted("123 456m") ==
             "'123' has no suit letter; ids cannot be mixed with other notations");
  BOOST_TEST(converted("136") == "'136' is no tile: it has no suit letter, and ids end at 135");
  BOOST_TEST(converted("55550m") == "a fifth copy of 5m");
  BOOST_TEST(converted("7 7") == "the id 7 stands twice, but each is one tile of 136");
}

BOOST_AUTO_TEST_SUITE_END()
