// The graded samples are large enough, and no two of their things are too alike to be told apart.
#include <bitset>
#include <set>

#include "check.hpp"
#include "parlor/tree/play/graded_game.hpp"
#include "parlor/tree/read.hpp"
#include "parlor/tree/table/world.hpp"

using namespace parlor;

namespace {

const tree::Table& things() {
  static const tree::Table table = tree::table_in(tree::sample(tree::graded_sample)).value();
  return table;
}

/// A thing's answers, as the sets of questions for which its grade is at least 1/4, 1/2, 3/4 and 1.
using Levels = std::array<std::bitset<448>, 4>;

Levels levels_of(const tree::Table& table, std::size_t thing) {
  Levels levels;
  for (std::size_t at = 0; at < table.questions.size(); ++at) {
    const std::size_t quarters = table.questions[at].grades.at(thing) / 25;
    for (std::size_t level = 0; level < quarters; ++level) levels.at(level).set(at);
  }
  return levels;
}

/// The questions on which `a` has a grade that is higher by 3/4 or more.
std::size_t count_clearly_above(const Levels& a, const Levels& b) {
  return ((a[3] & ~b[1]) | (a[2] & ~b[0])).count();
}

/// The pairs that differ clearly on fewer than `least` questions.
std::string close_pairs(const tree::Table& table, std::size_t least) {
  std::vector<Levels> all;
  std::string close;
  for (std::size_t a = 0; a < table.things.size(); ++a) {
    all.push_back(levels_of(table, a));
    for (std::size_t b = 0; b < a; ++b) {
      const std::size_t count = count_clearly_above(all[a], all[b]);
      if (count >= least || count + count_clearly_above(all[b], all[a]) >= least) continue;
      close += table.things[a].name + " / " + table.things[b].name + "\n";
    }
  }
  return close;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(things_test)

BOOST_AUTO_TEST_CASE(there_are_enough_things_and_no_name_stands_twice) {
  BOOST_TEST(things().is_graded);
  BOOST_TEST(things().things.size() >= 1200);
  BOOST_TEST(things().questions.size() >= 130);
  std::set<std::string> names;
  for (const tree::Thing& thing : things().things) {
    std::string_view name = thing.name;
    for (const std::string_view article : {"a ", "an ", "the "}) consume(name, article);
    BOOST_TEST(names.insert(ascii_lower(name)).second, name << " stands twice");
  }
}

BOOST_AUTO_TEST_CASE(every_two_things_differ_clearly) {
  BOOST_TEST(close_pairs(things(), 2) == "");
  BOOST_TEST(close_pairs(tree::world_table(), 1) == "");
}

BOOST_AUTO_TEST_CASE(the_prepared_world_is_what_its_sheet_reads_as) {
  const tree::Table prepared = tree::world_table();
  const tree::Table read = tree::table_in(tree::sample(tree::world_sample)).value();
  BOOST_TEST(prepared.things.size() >= 3000);
  BOOST_TEST((prepared.other_names == read.other_names && prepared.popularity == read.popularity));
  BOOST_TEST(
      std::ranges::equal(prepared.things, read.things, {}, &tree::Thing::name, &tree::Thing::name));
  BOOST_TEST(std::ranges::equal(prepared.questions, read.questions, [](auto& a, auto& b) {
    return a.text == b.text && a.grades == b.grades;
  }));
}

BOOST_AUTO_TEST_CASE(what_a_sure_answer_has_settled_is_not_asked) {
  const auto second_step = [](std::string_view also) {
    std::string csv = fmt::format("name,{},Alive?,Breathes?\n", also);
    for (int row = 0; row < 200; ++row)
      csv += fmt::format("t{},,{}\n", row, row < 180 ? "y,y" : "n,n");
    const tree::Table table = tree::table_in(Document("t.csv", csv + "odd,,0.9,y\n")).value();
    tree::GradedGame game(table);
    game.play(tree::Answer::no);
    return game.step().state;
  };
  BOOST_TEST((second_step("popularity") == tree::State::question));
  BOOST_TEST((second_step("also") == tree::State::guess));
}

BOOST_AUTO_TEST_SUITE_END()
