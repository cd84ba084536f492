// Graphviz's DOT, and the rules of scikit-learn.
#include "trees.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

std::string shown_in_dot(const std::string& attributes) {
  return outcome("digraph G { n [" + attributes + "] }");
}

std::string outcome_of_rules(const std::string& text) {
  std::string result;
  const std::string error = error_of([&] {
    result = shape(tree::read_tree(Document("f", text), &tree::format_named("rules"), {}));
  });
  return result.empty() ? error : result;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dot_test)

BOOST_AUTO_TEST_CASE(graphs_keep_the_order_of_their_edges) {
  BOOST_TEST(outcome("digraph { a; b; c; a -> c; a -> b }") == "a[c,b]");
  BOOST_TEST(outcome("/* c */\nstrict digraph \"a b\"\n{\n  a -> {b c}\n}") == "a[b,c]");
  BOOST_TEST(outcome("```dot\ngraph { b -- a; b -- c }\n```\n") == "b[a,c]");
  BOOST_TEST(outcome("digraph { a -> {b c}; edge [style=invis]; b -> c; d [style=invis] }") ==
             "a[b,c]");
}

BOOST_AUTO_TEST_CASE(texts_are_those_that_are_shown) {
  BOOST_TEST(shown_in_dot(R"(label="a\nb\lc\r")") == "a b c");
  BOOST_TEST(shown_in_dot(R"(label="\N of \G, \\N \"q\"")") == R"(n of G, \N "q")");
  BOOST_TEST(shown_in_dot(R"(label="&eacute;&#65; & &amp;lt; &no;")") == "éA & &lt; &no;");
  BOOST_TEST(shown_in_dot("label=<<b>a</b>b<BR/>&le; <!-- c -->1>") == "ab ≤ 1");
  BOOST_TEST(shown_in_dot(R"(shape=record, label="{<p> a|{b\|c|}}")") == "a | b|c");
}

BOOST_AUTO_TEST_CASE(long_labels_read_back) {
  std::string words = "end";
  while (words.size() < 5000) words += " and so on";
  for (const std::string& text : {words, std::string(5000, 'x')}) {
    tree::Tree tree("f", tree::Kind::plain);
    tree.append(tree::no_node, tree.add(text));
    BOOST_TEST(outcome(written(tree, "dot")) == text);
  }
}

BOOST_AUTO_TEST_CASE(nodes_have_the_lines_of_their_edges) {
  const tree::Tree tree = tree_of("// c\ndigraph {\n a -> b\n\n // c\n \"a\" -> c;\n a->d\n}\n");
  BOOST_TEST(tree.place(0).line == 3U);
  BOOST_TEST(tree.place(1).line == 3U);
  BOOST_TEST(tree.place(2).line == 6U);
  BOOST_TEST(tree.place(3).line == 7U);
}

BOOST_AUTO_TEST_CASE(an_error_has_its_line_and_spoils_no_later_text) {
  for (const auto& [text, start] : std::initializer_list<std::pair<const char*, const char*>>{
           {"digraph {\n a -> b\n c -> ;\n d\n}", "f:3: syntax error near ';'"},
           {"digraph {\n a [label=\"b]\n}", "f:3: syntax error"},
           {"digraph {\n a [label=<b]\n}", "f:3: syntax error"},
           {"digraph { a }\n]", "f:2: syntax error near ']'"},
           {"digraph { a }\ndigraph { b }", "f:2: a second graph"},
           {"digraph { a }\n\"b", "f:2: syntax error"},
           {"digraph { a }\n/* b", "f:2: syntax error"},
           {"digraph { }", "f: the graph has no nodes"},
       }) {
    BOOST_TEST(outcome(text).starts_with(start), outcome(text));
    BOOST_TEST(outcome("digraph { x -> y }") == "x[y]");
  }
}

BOOST_AUTO_TEST_CASE(rules_are_a_question_tree_only_if_asked_for) {
  const std::string rules =
      "|--- size <= 2.50\n|   |--- class: ant\n|--- size >  2.50\n|   |--- class: cow\n";
  BOOST_TEST(shape(tree_of(rules, {.is_guide = true})) == "size <= 2.50?(class: ant,class: cow)");
  BOOST_TEST(tree_of(rules).size() == 4U);
  BOOST_TEST(
      outcome_of_rules("|- a <= -1\n| |- b <= 2\n| | |- value: [1.5]\n| |- b >  2\n"
                       "| | |- truncated branch of depth 3\n|- a >  -1\n"
                       "| |- weights: [0, 2] class: 1\n") ==
      "a <= -1?(b <= 2?(value: [1.5],truncated branch of depth 3),weights: [0, 2] class: 1)");
  BOOST_TEST(outcome_of_rules("|--- a <= 1\n|   |--- class: x\n|--- b >  1\n") ==
             "f:3: expected 'a >  1' at level 1");
  BOOST_TEST(outcome_of_rules(rules + "more\n").starts_with("f:5: "));
}

BOOST_AUTO_TEST_SUITE_END()
