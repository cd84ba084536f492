#include "parlor/tile/stack.hpp"

#include <map>

#include "check.hpp"
#include "parlor/tile/shuffle.hpp"
#include "parlor/tile/wall_writer.hpp"

using namespace parlor;
using namespace parlor::tile;

namespace {

/// The rule as the manual states it, for ids that are fixed by position.
std::vector<Tile> plainly_stacked(const Wall& wall,
                                  const std::map<std::size_t, std::size_t>& fixed) {
  std::vector<Tile> tiles(wall.tiles().begin(), wall.tiles().end());
  for (const auto& [position, id] : fixed) std::erase(tiles, Tile::with_id(id));
  for (const auto& [position, id] : fixed) {
    tiles.insert(tiles.begin() + static_cast<std::ptrdiff_t>(position), Tile::with_id(id));
  }
  return tiles;
}

std::string refusal_of(const std::vector<std::string>& parts, Set set = Set::riichi) {
  return test::error_of([&] { return Stack(parts, set, online_reds); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stack_test)

BOOST_AUTO_TEST_CASE(walls_follow_the_stated_rule_in_both_sets) {
  const std::vector<std::string> parts{"south:1z ? 5p0p1z", "live:? 108", "dora:9s", "ura:? 9s",
                                       "replacement:1m"};
  const std::map<Set, std::map<std::size_t, std::size_t>> fixed{
      {Set::riichi,
       {{4, 109}, {6, 53}, {7, 52}, {20, 110}, {53, 108}, {130, 104}, {129, 105}, {134, 0}}},
      {Set::sanma,
       {{4, 109}, {6, 53}, {7, 52}, {16, 110}, {40, 108}, {98, 104}, {97, 105}, {106, 0}}}};
  for (const auto& [set, ids] : fixed) {
    const Stack stack(parts, set, online_reds);
    for (std::uint64_t number = 0; number < 50; ++number) {
      const Wall wall = make_wall(wall_key("1"), number, set);
      BOOST_TEST(std::ranges::equal(stack(wall).tiles(), plainly_stacked(wall, ids)));
      BOOST_TEST((stack(wall).dice() == wall.dice()));
      BOOST_TEST(std::ranges::equal(Stack({}, set)(wall).tiles(), wall.tiles()));
    }
  }
}

BOOST_AUTO_TEST_CASE(free_tiles_are_uniform_over_free_positions) {
  constexpr std::size_t free = tile_count - 13;
  constexpr double expected = 40;
  const Stack stack({"east:1112345678999m"});
  std::vector<std::array<double, tile_count>> counts(tile_count);
  make_walls(wall_key("1"), 0, 40 * free, Set::riichi, [&](std::uint64_t, const Wall& wall) {
    const Wall stacked = stack(wall);
    for (std::size_t at = 0; at < tile_count; ++at) ++counts[at].at(stacked.tiles()[at].id);
  });
  double chi_square = 0;
  std::size_t cells = 0;
  for (const auto& row : counts) {
    for (const double count : row) {
      if (count == 0 || count == expected * free) continue;
      chi_square += (count - expected) * (count - expected) / expected;
      ++cells;
    }
  }
  BOOST_TEST(cells == free * free);
  BOOST_TEST(std::abs(chi_square - free * (free - 1)) < 4 * 174.0);  // Four standard deviations.
}

BOOST_AUTO_TEST_CASE(what_cannot_be_stacked_says_why) {
  BOOST_TEST(refusal_of({"east:111m", "west:11m"}) == "a fifth copy of 1m");
  BOOST_TEST(refusal_of({"east:00m"}) == "the set has only 1 red five of m");
  BOOST_TEST(refusal_of({"east:5555p"}) == "the set has only 3 plain fives of p");
  BOOST_TEST(refusal_of({"dora:12345m?"}) == "too many tiles for dora, which holds 5");
  BOOST_TEST(refusal_of({"east:1m", "front:2m"}) == "position 0 is fixed twice");
  BOOST_TEST(refusal_of({"east:7", "west:7"}) == "the id 7 stands twice");
  BOOST_TEST(refusal_of({"east:12?3m"}) == "'12' needs its suit letter before the ?");
  BOOST_TEST(refusal_of({"east:2m"}, Set::sanma) == "sanma has no 2m");
}

BOOST_AUTO_TEST_CASE(a_written_wall_reads_back_and_a_short_one_names_its_gap) {
  const Wall wall = make_wall(wall_key("1"), 0);
  const auto written = [&](const WallOptions& options) {
    return capture([&](Output& out) { WallWriter(options, out).write(wall); });
  };
  const std::string json = written({.notation = Notation::id, .is_json = true, .is_majsoul = true});
  BOOST_TEST(std::ranges::equal(flip_dead_wall(parse_wall(json).wall).tiles(), wall.tiles()));
  BOOST_TEST(
      (parse_wall(written({.notation = Notation::mjai, .reds = parlor_reds})).reds == parlor_reds));
  BOOST_TEST(test::error_of([&] { parse_wall(written({}).substr(3)); }) ==
             "a wall has 136 or 108 tiles, and this has 135: a 9m is missing");
  BOOST_TEST(written({.is_bytes = true}).starts_with("\x22\x08\x37"));
}

BOOST_AUTO_TEST_SUITE_END()
