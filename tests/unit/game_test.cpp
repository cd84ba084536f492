#include <set>

#include "parlor/tree/play/tree_game.hpp"
#include "parlor/tree/shape.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::tree;

namespace {

// Each guess is named after its path.
constexpr std::string_view eight =
    "Q:a?\nQ:b?\nQ:c?\nA:yyy\nA:yyn\nQ:d?\nA:yny\nA:ynn\nQ:e?\nQ:f?\nA:nyy\nA:nyn\nQ:g?\nA:nny\n"
    "A:nnn\n";

std::string after(std::string_view answers, const Rules& rules = {},
                  std::string_view text = eight) {
  const Tree tree = test::tree_of(std::string(text));
  TreeGame game(tree, rules);
  std::string error = test::error_of([&] { replay(game, answers); });
  if (error != "no error") return error;
  const Step step = game.step();
  return fmt::format("{} {} {}", name_in(state_names, step.state), step.text, step.asked);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(game_test)

BOOST_AUTO_TEST_CASE(sure_answers_walk_down_once) {
  BOOST_TEST(after("") == "question a? 0");
  BOOST_TEST(after("YES, No") == "question d? 2");
  BOOST_TEST(after("ynny") == "guessed ynn 3");
  BOOST_TEST(after("ynnn") == "stumped ynn 3");
  BOOST_TEST(after("ynnny") == "answers are left over after the end of the game");
  BOOST_TEST(after("ynn?") == "the guess 'ynn' takes only yes, no or back");
  BOOST_TEST(after("yb") == "'yb' is no answer; use y, n, p, pn, ? or b");
}

BOOST_AUTO_TEST_CASE(unsure_answers_are_revisited_least_certain_and_latest_first) {
  BOOST_TEST(after("? p pn n") == "question e? 4");
  BOOST_TEST(after("p p pn n") == "guess yyy 4");
  BOOST_TEST(after("p p pn n n") == "question d? 5");
  BOOST_TEST(after("y y ? n n") == "stumped yyy 4");
}

BOOST_AUTO_TEST_CASE(back_takes_back_any_answer) {
  BOOST_TEST(after("b y b b n") == "question e? 1");
  BOOST_TEST(after("yyy b") == "question c? 2");
  BOOST_TEST(after("?yyn b") == "guess yyy 3");
}

BOOST_AUTO_TEST_CASE(back_leaves_no_trace) {
  const Rules retry{.limit = 0, .retries = true};
  constexpr std::string_view repeats = "Q:a?\nQ:b?\nQ:A?\nA:v\nA:w\nA:x\nQ:b?\nA:X\nA:z";
  for (const std::string_view first : {"y", "n", "p", "?"}) {
    const std::string detours = fmt::format("y b n y b b {} n b y", first);
    BOOST_TEST(after(detours + " n b n n", retry, repeats) ==
               after(fmt::format("{} y n n", first), retry, repeats));
  }
  BOOST_TEST(after("yyy n n b b n n", retry) == after("yyy n n", retry));
  BOOST_TEST(after("yyy b n", {.is_guide = true}) == "end yyn 3");
}

BOOST_AUTO_TEST_CASE(answers_as_people_type_them) {
  BOOST_TEST(after("Probably Not, don't know yep n") == after("pn ? y n"));
  BOOST_TEST(after("probably nope sometimes nope") == after("p n ? n"));
}

BOOST_AUTO_TEST_CASE(retry_doubts_the_fewest_answers_and_the_latest_first) {
  const Rules retry{.retries = true};
  BOOST_TEST(after("yyyn", retry) == "guess yyn 4");
  BOOST_TEST(after("yyynn", retry) == "question d? 5");
  BOOST_TEST(after("yyynn yn", retry) == "question e? 7");
  BOOST_TEST(after("?yyn", retry) == "question e? 4");
}

BOOST_AUTO_TEST_CASE(retry_without_a_limit_tries_every_guess_once) {
  const Tree tree = read_tree(sample("medium"));
  TreeGame game(tree, {.limit = 0, .retries = true});
  std::multiset<std::string_view> said;
  for (; !game.step().is_over(); game.play(Answer::no)) said.insert(game.step().text);
  walk(tree, [&](NodeId id, std::size_t) { BOOST_TEST(said.count(tree.text(id)) == 1U); });
}

BOOST_AUTO_TEST_CASE(the_limit_counts_wrong_guesses_and_allows_a_last_guess) {
  BOOST_TEST(after("yy", {.limit = 2}) == "limit  2");
  BOOST_TEST(after("yy?", {.limit = 3}) == "guess yyy 3");
  BOOST_TEST(after("yy?n", {.limit = 3}) == "stumped yyy 3");
  BOOST_TEST(after("yy?n", {.limit = 4}) == "guess yyn 4");
  BOOST_TEST(after("?yyn", {.limit = 4}) == "stumped yyy 4");
  BOOST_TEST(after("?yyn", {.limit = 1, .limit_waits = true}) == "stumped yyy 3");
  BOOST_TEST(after("yyy", {.limit = 1, .is_guide = true}) == "end yyy 3");
}

BOOST_AUTO_TEST_CASE(only_after_a_wrong_guess_is_nothing_asked_twice) {
  BOOST_TEST(after("y", {}, "Q:a?\nQ:a?\nA:x\nA:y\nA:z") == "question a? 1");
  BOOST_TEST(after("?nn", {}, "Q:a?\nQ:b?\nA:w\nA:x\nQ:B?\nA:y\nA:z") == "guess z 3");
  BOOST_TEST(after("?n", {}, "Q:a?\nA:x\nA:X") == "stumped x 1");
}

BOOST_AUTO_TEST_SUITE_END()
