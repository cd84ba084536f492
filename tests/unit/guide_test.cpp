// Guides: their answers in outlines and documents, graphs, checks, and walking them.
#include "parlor/tree/check.hpp"
#include "parlor/tree/links/graph.hpp"
#include "parlor/tree/play/choices.hpp"
#include "parlor/tree/shape.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::tree;
using test::outcome;
using test::shape;
using test::tree_of;

namespace {

const std::string printer =
    "Which light?\n  red: Pull the plug.\n    Green now?\n      yes: Done.\n      no: Which light? "
    "(*)\n"
    "  blue, blinking: Add paper.\n  none: Green now? (*)\n";

std::string walked(const Tree& guide, std::string_view list) {
  TreeGame game(guide);
  const std::string error = test::error_of([&] { replay_choices(game, list); });
  return error == "no error" ? join(game.steps(), " ") + "|" + std::string(game.step().text)
                             : error;
}

/// Edges like "ab" lead from a to b, and a third letter is the label.
Tree charted(std::string_view edges, const ReadOptions& options = {}) {
  Graph graph("f");
  for (const std::string_view edge : split_words(edges, " ")) {
    const NodeId from = graph.vertex(edge.substr(0, 1), 1);
    graph.connect(from, graph.vertex(edge.substr(1, 1), 1), 1, edge.substr(2));
  }
  return graph.charted(options);
}

std::string faults_of(const Tree& tree) {
  std::string all;
  require_checkable(tree);
  check(tree, 20, [&](const Finding& one) {
    all += fmt::format("{}@{} ", name_in(fault_names, one.fault), path_to(tree, one.id));
  });
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(guide_test)

BOOST_AUTO_TEST_CASE(a_word_for_no_is_no_wherever_it_stands) {
  for (const char* two :
       {"No, a|Yes, b", "If not, a|If so, b", "If no: a|If yes: b", "**No:** a|**Yes**: b",
        "Nein: a|Ja: b", "No: a|Sí: b", "False -> a|True -> b", "(no) a|(yes) b", "NO - a|y: b"}) {
    BOOST_TEST(outcome("On?\n  " + replace_all(two, '|', "\n  ")) == "On?(b,a)", two);
  }
  BOOST_TEST(outcome("On?\n  No\n  Yes") == "On?(Yes,No)");
  BOOST_TEST(
      outcome("On?\n  No, a\n  b") ==
      "f:2: 'No, a' is read as the no branch; to be sure, label both yes: and no:\nOn?(b,No, a)");
  BOOST_TEST(outcome("On?\n  no-man's-land\n  Nobody") == "On?(no-man's-land,Nobody)");
}

BOOST_AUTO_TEST_CASE(an_answer_is_never_made_up) {
  BOOST_TEST(outcome("Go?\n  red: stop\n  green: go") == "Go?[red: stop,green: go]");
  BOOST_TEST(tree_of("Go?\n  red: stop\n  green: go").is_guide());
  for (const char* text : {"Go?\n  a\n  b\n  c", "Go?\n  a\n    x\n  b", "Go\n  a: 1\n  b: 2",
                           "Go?\n a: 1\n A: 2\n b: 3"}) {
    BOOST_TEST(!tree_of(text).is_guide(), text);
  }
  BOOST_TEST(shape(tree_of("Go?\n  no: a\n  yes: b", {.is_plain = true})) == "Go?[no: a,yes: b]");
  BOOST_TEST(shape(tree_of("Go?\n  No:\n    a\n  Yes\n    b", {.is_guide = true})) == "Go?(b,a)");
}

BOOST_AUTO_TEST_CASE(a_walk_passes_steps_and_follows_links) {
  const Tree guide = tree_of(printer);
  BOOST_TEST(walked(guide, "RED") == "Pull the plug.|Green now?");
  BOOST_TEST(walked(guide, "3,n,r,b,blue, blinking") == "|Add paper.");
  BOOST_TEST(walked(tree_of("A?\n a: B?\n  y: 1\n  n: 2\n b: B?\n  y: 3\n  n: B? (*)"), "2,n,y") ==
             "|3");
  BOOST_TEST(walked(guide, "none,yep") == "|Done.");
  BOOST_TEST(
      walked(guide, "4") ==
      "'4' is no answer to 'Which light?'; use one of red, blue, blinking, none, or its number");
  BOOST_TEST(walked(guide, "2,1") == "answers are left over after the end of the guide");
  BOOST_TEST(contains(walked(tree_of("A?\n a: B\n  B (*)\n b: C"), "a"), "a loop with no way out"));
}

BOOST_AUTO_TEST_CASE(json_loses_nothing_of_a_random_graph) {
  test::Chance chance(1);
  for (int round = 0; round < 1000; ++round) {
    Graph graph("f");
    const std::size_t size = 2 + chance.below(8);
    for (std::size_t at = 0; at < size; ++at) {
      graph.set_text(graph.vertex(std::to_string(at), 1),
                     chance.among(std::array{"a?", "b", "n1", "\"c\""}));
    }
    for (std::size_t at = 1; at < size + 3; ++at) {
      graph.connect(static_cast<NodeId>(chance.below(std::min(at, size))),
                    static_cast<NodeId>(at % size), 1, fmt::format("l{}", at));
    }
    const Tree guide = graph.charted({.root = "0"});
    const Tree again = tree_of(test::written(guide, "json"));
    BOOST_TEST_REQUIRE(again.is_guide());
    BOOST_TEST_REQUIRE(test::written(again, "dot") == test::written(guide, "dot"));
  }
}

BOOST_AUTO_TEST_CASE(documents_hold_guides) {
  BOOST_TEST(outcome("question: A?\nanswers:\n  404: b\n  500:\n    question: C?\n    answers:\n   "
                     "   no: d\n      yes: e") == "A?[404: b,500: C?[no: d,yes: e]]");
  BOOST_TEST(outcome("{question:'A?',yes:{step:'B',then:{goto:'A?'}},no:'C'}") ==
             "A?[yes: B[A? (*)],no: C]");
  BOOST_TEST(outcome("{question:'A?',answers:{No:'b',Yes:'c'}}") == "A?(c,b)");
  BOOST_TEST(outcome("{question:'A?',answers:{a:'3'},right:1}") ==
             ".[question: A?,answers[a: 3],right: 1]");
  BOOST_TEST(outcome("{step:'B',\nthen:{goto:'x'}}") == "f:2: no node has the id or the text 'x'");
}

BOOST_AUTO_TEST_CASE(a_graph_starts_where_nothing_points) {
  BOOST_TEST(shape(charted("ab ba")) == "a[b[a (*)]]");
  BOOST_TEST(shape(charted("xy ab ba bx")) == "a[b[a (*),x[y]]]");
  BOOST_TEST(shape(charted("abn acy")) == "a(c,b)");
  BOOST_TEST(!charted("ab1 ac").is_guide());
  test::Warnings warnings;
  BOOST_TEST(shape(charted("xc ab1 ac", {.warn = warnings.sink(), .is_guide = true})) ==
             "a[1: b,c: c]");
  BOOST_TEST(warnings.text ==
             "f:1: the guide starts at 'a', so it leaves out 1 node, such as 'x'\n");
}

BOOST_AUTO_TEST_CASE(a_row_of_diamonds_costs_only_its_edges) {
  Graph graph("f");
  for (int at = 0; at < 100; ++at) {
    const NodeId top = graph.vertex(fmt::format("t{}", at), 1);
    for (const char* side : {"l", "r"}) {
      const NodeId middle = graph.vertex(fmt::format("{}{}", side, at), 1);
      graph.connect(top, middle, 1, side);
      graph.connect(middle, graph.vertex(fmt::format("t{}", at + 1), 1), 1);
    }
  }
  const Tree guide = graph.charted({});
  BOOST_TEST(guide.size() == 401U);
  BOOST_TEST(faults_of(guide) == "");
}

BOOST_AUTO_TEST_CASE(a_check_finds_what_strands_a_reader) {
  const ReadOptions checked{.is_checked = true};
  BOOST_TEST(faults_of(tree_of(printer, checked)) == "");
  BOOST_TEST(faults_of(tree_of("Go?\n a: 1\n A: 2\n b: 3", checked)) == "twice@A ");
  BOOST_TEST(faults_of(charted("ab1 ae2 bc cb xe", checked)) == "endless@1 unreachable@. ");
}

BOOST_AUTO_TEST_SUITE_END()
