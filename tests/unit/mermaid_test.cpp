// How Mermaid diagrams are found and refused. tests/browser/ compares their reading with Mermaid's.
#include "trees.hpp"

using namespace parlor;
using parlor::test::outcome;

BOOST_AUTO_TEST_SUITE(mermaid_test)

BOOST_AUTO_TEST_CASE(diagrams_are_read) {
  for (const auto& [text, wanted] : std::initializer_list<std::pair<const char*, const char*>>{
           {"graph TD; a[A<br>a] --> b & c(C)", "A a[b,C]"},
           {"graph\na -- x --> b -.->|y| c", "a[x: b[y: c]]"},
           {"```mermaid\ngraph LR;\n  a --> b\n```\n", "a[b]"},
           {"graph LR\na --> s\nsubgraph s [Part]\nend", "a[Part]"},
           {"graph LR\na --> b[\"`**c** #quot;`\"] %% d", "a[c \"]"},
           {"mindmap\n  r((a))\n    b\n      c\n    b", "a[b[c],b]"},
           {"graph\n  a\n  b", "graph[a,b]"},
       }) {
    BOOST_TEST(outcome(text) == wanted);
  }
}

BOOST_AUTO_TEST_CASE(an_error_has_its_line) {
  for (const char* statement : {"a[b", "a[b (c)]", "a[\"b]", "a -> b", "a b", "a -- b", "a -->|b c",
                                "a --> ;", "end", "subgraph s", "a@{ b }"}) {
    const std::string result = outcome(fmt::format("graph TD\n%%{{init:\n}}%%\n{}", statement));
    BOOST_TEST(result.starts_with("f:4: "), statement << " gives " << result);
  }
  BOOST_TEST(outcome("mindmap\n  a\n  b") == "f:3: a mind map has one root, and this is a second");
}

BOOST_AUTO_TEST_CASE(markdown_gives_its_one_diagram_only_when_asked) {
  const std::string page = "# Title\n## Part\n```mermaid\ngraph TD\na --> b\n```\n";
  const auto asked = [](const std::string& text) {
    return test::shape(tree::read_tree(Document("f", text), &tree::format_named("mermaid"), {}));
  };
  BOOST_TEST(outcome(page) == "Title[Part]");
  BOOST_TEST(test::tree_of(page, {.is_guide = true}).text(0) == "a");
  BOOST_TEST(asked(page) == "a[b]");
  BOOST_TEST(test::error_of([&] { asked(page + page); }).starts_with("f:9: this is the second"));
  BOOST_TEST(contains(test::error_of([&] { asked("# Title\n"); }), "no Mermaid flowchart"));
}

BOOST_AUTO_TEST_CASE(written_texts_read_back) {
  const tree::Tree tree =
      test::tree_of(R"({"name": "`*a*`  <b>", "children": [{"name": "#35; \"é\" \\n fa:fa-x"}]})");
  BOOST_TEST(outcome(test::written(tree, "mermaid")) == test::shape(tree));
}

BOOST_AUTO_TEST_SUITE_END()
