#include <algorithm>

#include "check.hpp"
#include "parlor/tree/play/table_game.hpp"
#include "parlor/tree/read.hpp"
#include "parlor/tree/stats.hpp"
#include "parlor/tree/table/best_tree.hpp"

using namespace parlor;
using namespace parlor::tree;

namespace {

constexpr std::string_view pets = "name,Flies?,Swims?\nduck,y,y\nowl,y,n\ncat,n,n\nfish,n,y\n";

Table table_of(std::string_view text, const Warn& warn = {}) {
  return table_in(Document("t.csv", std::string(text)), nullptr, {.warn = warn}).value();
}

/// The names, and then each question with a character for each thing; or the error.
std::string summary(std::string_view text) {
  try {
    test::Warnings warnings;
    const Table table = table_of(text, warnings.sink());
    std::string all = warnings.text;
    for (const Thing& thing : table.things) all.append(thing.name).append("|");
    for (const Question& question : table.questions) {
      all.append(" ").append(question.text).append("=");
      for (std::size_t at = 0; at < table.things.size(); ++at)
        all += name_in(std::array{"n", "y", "?"}, question.fact(at));
    }
    return all;
  } catch (const Error& error) {
    return error.what();
  }
}

using Things = std::vector<std::size_t>;

/// The least total depth, and the leftmost question that starts a tree with it.
std::pair<std::size_t, std::size_t> brute_force(const Table& table, const Things& things) {
  std::pair best{SIZE_MAX, SIZE_MAX};
  for (std::size_t at = 0; at < table.questions.size(); ++at) {
    std::array<Things, 2> sides;
    for (const auto thing : things)
      sides.at(table.questions[at].is_yes(thing) ? 1 : 0).push_back(thing);
    if (sides[0].empty() || sides[1].empty()) continue;
    const auto below = brute_force(table, sides[0]).first + brute_force(table, sides[1]).first;
    best = std::min(best, {things.size() + below, at});
  }
  if (best.first == SIZE_MAX) best.first = things.size() * (things.size() + 1) / 2 - 1;
  return best;
}

Table random_table(test::Chance& chance) {
  Table table{"t"};
  for (std::size_t count = 2 + chance.below(18); count > 0; --count) {
    table.things.push_back({std::to_string(count)});
  }
  for (std::size_t count = 1 + chance.below(7); count > 0; --count) {
    Question& question = table.questions.emplace_back(Question{std::to_string(count) + "?"});
    const std::size_t share = 1 + chance.below(7);
    while (question.yes.size() < table.things.size())
      question.yes.push_back(chance.below(8) < share);
  }
  return table;
}

std::string step_after(const Table& table, std::string_view answers, std::size_t limit = 20) {
  TableGame game(table, limit);
  replay(game, answers);
  const Step step = game.step();
  return fmt::format("{} {} {}", name_in(state_names, step.state), step.text, step.asked);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(table_test)

BOOST_AUTO_TEST_CASE(every_way_of_saving_gives_the_same_table) {
  for (const std::string text : {
           "name,a?,b?\nowl,1,0\ncat,0,1",
           "\xEF\xBB\xBFsep=|\r\nname|a?|b?\r\nowl|TRUE|FALSE\r\ncat|no|Yes\r\n",
           "Pets, mostly;;\n;;\n;a?;b?;;\nowl;1,0;0,00;;\n;;\ncat;FALSCH;WAHR;;\n",
           "name\ta?\tb?\nowl\tx\t\ncat\t\tX\n",
           "\"name\", \"a?\" ,\"b?\"\n\"owl\",\"1.0\", n\n cat ,0,y\n",
           "pets,body,\n,a?,b?\nowl,y,n\ncat,n,y\n",
           ",,,\n,name,a?,,b?\n,owl,y,,n\n,cat,n,,y\n",
           "```csv\nname,a?,b?\nowl,1,0\ncat,0,1\n```\n",
       }) {
    BOOST_TEST(summary(text) == "owl|cat| a?=yn b?=ny", text);
    BOOST_TEST(table_in(Document("(stdin)", text)).has_value(), text);
  }
  BOOST_TEST(summary(",a?\nowl,1\ncat,0\n") == "owl|cat| a?=yn");
  BOOST_TEST(summary(",a?\nowl,\ncat,x\n") == "owl|cat| a?=ny");
  BOOST_TEST(summary("n,moves,,c\n,a,b,\nowl,1,0,1\n") == "owl| a=y b=n c=y");
  BOOST_TEST(summary("n;a;b\nowl;x;2,0\ncat;;4,0\n") == "owl|cat| a=yn b: 2?=yn b: 4?=ny");
  BOOST_TEST(summary("n,a\nShell,n\nTotal,y\n") == "Shell|Total| a=ny");
}

BOOST_AUTO_TEST_CASE(lists_with_commas_are_not_tables) {
  for (const std::string text : {"a,b\nc,d\ne,f\n", "x\n\ty\n\tn\n", "src/a,1\nsrc/b\nsrc/c,0\n"}) {
    BOOST_TEST(!table_in(Document("(stdin)", text)), text);
  }
  BOOST_TEST(!table_in(Document("(stdin)", "todo\n- milk, 1\n- eggs, 1\n- tea, 1\n")));
  BOOST_TEST(test::error_of([] { table_in(Document("f", "n,q\na,y\nb,n\nc,y\n\"d,y\n")); }) ==
             "f:5: a quote opens here and never closes");
}

BOOST_AUTO_TEST_CASE(quotes_hold_separators_and_line_breaks) {
  BOOST_TEST(summary("name,\"a,\n\"\"b\"\"?\"\n\"Big\" Bird,y\n5\" nail,n\n") ==
             "\"Big\" Bird|5\" nail| a,\n\"b\"?=yn");
}

BOOST_AUTO_TEST_CASE(a_column_of_values_is_a_question_for_each) {
  BOOST_TEST(summary("name,legs,hue\na,4,Red\nb,0,?\nc,4.0,red\nd,,N\n") ==
             "a|b|c|d| legs: 4?=yny? legs: 0?=nyn? hue: Red?=y?yn hue: N?=n?ny");
}

BOOST_AUTO_TEST_CASE(a_fault_is_told_with_its_line) {
  BOOST_TEST(summary("n,q\n\"a\nb\",yes\nc,yse\n") ==
             "t.csv:4: 'yse' does not go with 'yes' on line 3 of the column 'q'; is it a typo?");
  BOOST_TEST(summary("n,q\na,1\n,0\n") == "t.csv:3: this row has no name in its first cell");
  BOOST_TEST(summary("n,q\na,1,0\n") ==
             "t.csv:2: this row has 3 cells, but the header on line 1 has 2");
  BOOST_TEST(summary("ID;Pet\n1;a\n2;b\n3;c\n")
                 .starts_with("t.csv:1: the numbers in the first column are read as the names; to "
                              "use 'Pet' instead"));
  BOOST_TEST(summary("n,,q\na,1,0\n") ==
             "t.csv:2: '1' stands in a column that has no header on line 1");
  BOOST_TEST(summary("n,q\n\"a,1\nb,0\n") == "t.csv:2: a quote opens here and never closes");
  BOOST_TEST(summary("n,q\n") == "t.csv:1: the table has no rows below this header");
  BOOST_TEST(summary("a\nb\n") == "t.csv: no row has two cells, so the table has no header");
}

BOOST_AUTO_TEST_CASE(sums_are_known_under_grades) {
  const std::string rows = "n,q?,r?\na,0.75,#N/A\nb,0.5,1\n";
  for (const char* sums : {"Sum,1.25,1", "Sum,125%,#N/A", ",1.3,1", "Total,1.5,1"}) {
    BOOST_TEST(summary(rows + sums) == "t.csv:4: skipped the row of totals\n" + summary(rows));
  }
  for (const char* things : {"n,q?\na,0.25\nb,0.5\nc,0.75", "n,kg\na,0.75\nb,0.5\nc,1.25",
                             "n,q?\na,1\nb,2\nc,3", "n,q?\na,0.75\nb,0.5\nc,1.5"}) {
    BOOST_TEST(summary(things).find("a|b|c|") != std::string::npos, things);
  }
}

BOOST_AUTO_TEST_CASE(each_spelling_of_missing_is_unknown) {
  for (const std::string cell : {"NA", "NaN", "N/A", "n/a", "#N/A"}) {
    BOOST_TEST(summary("n,q\na,yes\nb,no\nc," + cell) == summary("n,q\na,yes\nb,no\nc,?"));
  }
}

BOOST_AUTO_TEST_CASE(a_doubtful_reading_is_warned_of) {
  BOOST_TEST(summary("n,q\na,1\nb,1\nTotal,2\n") ==
             "t.csv:4: skipped the row of totals\na|b| q=yy");
  BOOST_TEST(
      summary("a,1\nb,0\n") ==
      "t.csv:1: this row is read as the header, but it holds answers and no questions\nb| 1=n");
  BOOST_TEST(summary("n,q\na,1\nb,0\nc,1\nd,o\n") ==
             "t.csv:5: because of 'o', 'q' is not read as a yes/no column\n"
             "a|b|c|d| q: 1?=ynyn q: 0?=nynn q: o?=nnny");
}

BOOST_AUTO_TEST_CASE(the_tree_is_as_good_as_brute_force_and_true_to_the_table) {
  test::Chance chance(7);
  for (int round = 0; round < 400; ++round) {
    const Table table = random_table(chance);
    Things all;
    while (all.size() < table.things.size()) all.push_back(all.size());
    const auto [depth, first] = brute_force(table, all);
    const Tree tree = best_tree(table);
    BOOST_TEST(tree.is_optimal().value());
    BOOST_TEST(measure(tree).total_depth == depth);
    if (first != SIZE_MAX) BOOST_TEST(tree.text(tree.root()) == table.questions[first].text);
    for (const std::size_t thing : all) {
      NodeId id = tree.root();
      while (!tree.is_leaf(id)) {
        const auto asked = std::ranges::find(table.questions, tree.text(id), &Question::text);
        const bool is_yes = asked == table.questions.end()
                                ? tree.text(id) == "Is it " + table.things[thing].name + "?"
                                : asked->is_yes(thing);
        id = tree.child(id, is_yes ? Branch::yes : Branch::no);
      }
      BOOST_TEST(tree.text(id) == table.things[thing].name);
    }
  }
}

BOOST_AUTO_TEST_CASE(unknowns_and_twins_get_a_warning_each) {
  test::Warnings warnings;
  const Tree tree = best_tree(table_of("n,q\na,1\nb,?\nc,0\nd,\nc,0\n"), warnings.sink());
  BOOST_TEST(measure(tree).leaves == 4U);
  BOOST_TEST(warnings.text ==
             "t.csv:3: unknown cells count as no, the first being 'q' for 'b'\n"
             "t.csv:4: no question tells 'c' from 'b', and likewise for 1 more thing; "
             "the tree asks for them by name\n");
}

BOOST_AUTO_TEST_CASE(a_game_goes_on_until_things_or_questions_run_out) {
  const Table table = table_of(pets);
  BOOST_TEST(step_after(table, "") == "question Flies? 0");
  BOOST_TEST(step_after(table, "?") == "question Swims? 1");
  BOOST_TEST(step_after(table, "n") == "question Swims? 1");
  BOOST_TEST(step_after(table, "n,pn") == "guess cat 2");
  BOOST_TEST(step_after(table, "n,pn,n") == "guess fish 3");
  BOOST_TEST(step_after(table, "pn,n,n") == "guess owl 3");
  BOOST_TEST(step_after(table, "n,n,n,b,y") == "guessed cat 2");
  BOOST_TEST(step_after(table, "nnnnnn") == "stumped cat 5");
  BOOST_TEST(step_after(table, "n", 1) == "guess cat 1");
  BOOST_TEST(step_after(table, "nn", 1) == "stumped cat 1");
}

BOOST_AUTO_TEST_CASE(every_animal_is_found_despite_a_slip) {
  test::Warnings warnings;
  const Table table = table_in(sample("animals"), nullptr, {.warn = warnings.sink()}).value();
  BOOST_TEST(best_tree(table, warnings.sink()).is_optimal().value());
  BOOST_TEST(warnings.text == "");
  BOOST_TEST((table.things.size() >= 120 && table.questions.size() >= 40));
  for (std::size_t thing = 0; thing < table.things.size(); ++thing) {
    TableGame game(table);
    for (Step step = game.step(); !step.is_over(); step = game.step()) {
      const auto asked = std::ranges::find(table.questions, step.text, &Question::text);
      const bool is_yes = step.state == State::guess
                              ? step.text == table.things[thing].name
                              : asked->is_yes(thing) != (step.asked == thing % 6);
      game.play(is_yes ? Answer::yes : Answer::no);
    }
    BOOST_TEST((game.step().state == State::guessed), table.things[thing].name);
  }
}

BOOST_AUTO_TEST_SUITE_END()
