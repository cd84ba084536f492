// The `things` sample is large enough, and no two of its things are too alike to be told apart.
#include <bitset>
#include <set>

#include "check.hpp"
#include "parlor/tree/read.hpp"

using namespace parlor;

namespace {

const tree::Table& things() {
  static const tree::Table table = tree::table_in(tree::sample(tree::graded_sample)).value();
  return table;
}

/// A thing's answers, as the sets of questions for which its grade is at least 1/4, 1/2, 3/4 and 1.
using Levels = std::array<std::bitset<384>, 4>;

Levels levels_of(std::size_t thing) {
  Levels levels;
  for (std::size_t at = 0; at < things().questions.size(); ++at) {
    const std::size_t quarters = things().questions[at].grades.at(thing) / 25;
    for (std::size_t level = 0; level < quarters; ++level) levels.at(level).set(at);
  }
  return levels;
}

/// The questions on which `a` has a grade that is higher by 3/4 or more.
std::size_t count_clearly_above(const Levels& a, const Levels& b) {
  return ((a[3] & ~b[1]) | (a[2] & ~b[0])).count();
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

// When it fails, it lists the closest pairs.
BOOST_AUTO_TEST_CASE(every_two_things_differ_clearly_on_two_questions) {
  std::vector<Levels> all;
  std::string close;
  for (std::size_t a = 0; a < things().things.size(); ++a) {
    all.push_back(levels_of(a));
    for (std::size_t b = 0; b < a; ++b) {
      const std::size_t count = count_clearly_above(all[a], all[b]);
      if (count >= 2 || count + count_clearly_above(all[b], all[a]) >= 2) continue;
      close += things().things[a].name + " / " + things().things[b].name + "\n";
    }
  }
  BOOST_TEST(close == "");
}

BOOST_AUTO_TEST_SUITE_END()
