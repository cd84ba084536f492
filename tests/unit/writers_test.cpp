// Paths, CSV, Markdown, Newick and JSON with values: what they keep, and what they warn of.
#include "parlor/io/limits.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::tree;
using test::shape;
using test::written;

namespace {

const std::vector<std::string> pieces{
    "a",  "b",     "é😀", "Q:",    "// x", "# x",   "- x",   "1. x",   "2)",   "├── x",  "|-- x",
    "\"", "'",     "\\",  "<b>",   "[x]",  "(y)",   "{",     "a/b",    "?",    ",",      ";",
    ":",  "*",     "_",   "`",     "&lt;", "&#35;", "x\ty",  "x\ny",   "\x1b", "\u0085", "=1",
    "3",  "a.c:3", "M ",  "total", "---",  ".",     "a;b 5", "a  # b", " ",    "\u00a0", ""};

std::string awkward_name(test::Chance& chance) {
  std::string name = chance.among(pieces);
  while (chance.below(3) == 0) name.append(chance.below(2), ' ').append(chance.among(pieces));
  return name;
}

std::string harmless_name(test::Chance& chance) {
  static const std::vector<std::string> ends{"", " b", ", c", "\"d\"", ";e", "é", "\nf", "'g"};
  return "n" + std::to_string(chance.below(5)) + chance.among(ends);
}

/// Under a root ".", with one of `values` on each leaf if there are any.
Tree generated(test::Chance& chance, std::string (*name)(test::Chance&),
               const std::vector<std::string>& values = {}) {
  Tree tree("f", Kind::plain);
  tree.append(no_node, tree.add("."));
  for (std::size_t size = 2 + chance.below(6); tree.size() < size;) {
    const auto parent = static_cast<NodeId>(chance.below(tree.size()));
    tree.append(parent, tree.add(name(chance)));
  }
  tree.rewrite([&](NodeId id) {
    if (values.empty() || !tree.is_leaf(id)) return tree.parts(id);
    const std::string& value = chance.among(values);
    return Parts{tree.text(id), value, Decimal::parse(value)};
  });
  return tree;
}

Tree read_as(std::string_view format, const std::string& text) {
  return read_tree(Document("f", text), &format_named(format));
}

std::string warnings_of(const Tree& tree, std::string_view format) {
  test::Warnings warnings;
  written(tree, format, {.warn = warnings.sink()});
  return warnings.text;
}

/// A tree is warned of, or else it reads back; and at least a third are not warned of.
void check_reads_back(std::string_view format, const std::vector<std::string>& values) {
  constexpr int count = 1500;
  test::Chance chance(1);
  int kept = 0;
  for (int i = 0; i < count; ++i) {
    const Tree tree = generated(chance, awkward_name, values);
    if (!warnings_of(tree, format).empty()) continue;
    const std::string text = written(tree, format);
    BOOST_TEST_REQUIRE(shape(read_as(format, text)) == shape(tree), text);
    ++kept;
  }
  BOOST_TEST(kept > count / 3);
}

Tree lone(const Parts& parts) {
  Tree tree("f", Kind::plain);
  tree.append(no_node, tree.add_parts(parts));
  return tree;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(writers_test)

BOOST_AUTO_TEST_CASE(paths_read_back) {
  check_reads_back("paths", {});
  check_reads_back("paths", {"0", "7", "999999999999999999"});
  for (const char* text : {"4.0K\ta/b\n12M\tc\n", "/a/b\n/c\n", "\"a\\tb\\033\"\né f\n", ".\n",
                           "1\ta\n2\t\"total\"\n", "\"a.c:3\"\n"}) {
    BOOST_TEST(written(read_as("paths", text), "paths") == text);
  }
}

BOOST_AUTO_TEST_CASE(newick_reads_back) {
  check_reads_back("newick", {});
  check_reads_back("newick", {"0.10", "-3", "2e-3", "1.2345678901234567e-05", "1:90"});
  for (const char* text : {"(a:1,b:2)c;\n", "(,('a b','it''s'));\n(x,y);\n"})
    BOOST_TEST(written(test::tree_of(text), "newick") == text);
}

BOOST_AUTO_TEST_CASE(markdown_reads_back_whether_or_not_it_is_named) {
  test::Chance chance(2);
  for (int count = 0; count < 2000; ++count) {
    const Tree tree = generated(chance, awkward_name, {"", "", "1.5"});
    const std::string text = written(tree, "markdown");
    BOOST_TEST_REQUIRE(shape(read_as("markdown", text)) == shape(tree), text);
    BOOST_TEST_REQUIRE(shape(test::tree_of(text)) == shape(tree), text);
  }
}

BOOST_AUTO_TEST_CASE(markdown_keeps_a_question_tree) {
  test::Chance chance(3);
  for (int count = 0; count < 1000; ++count) {
    Tree tree;
    tree.append(no_node, tree.add(awkward_name(chance) + "x?"));
    for (const Branch branch : {Branch::yes, Branch::no})
      tree.attach(0, branch, tree.add(awkward_name(chance)));
    const std::string text = written(tree, "markdown");
    BOOST_TEST_REQUIRE(shape(read_as("markdown", text)) == shape(tree), text);
    BOOST_TEST_REQUIRE(shape(test::tree_of(text)) == shape(tree), text);
  }
}

BOOST_AUTO_TEST_CASE(markdown_is_unescaped_only_if_it_says_so) {
  BOOST_TEST(written(lone({"<b>*a_b*"}), "markdown") ==
             "<!-- treeprint: names are escaped -->\n\n- \\<b>\\*a_b\\*\n");
  BOOST_TEST(written(lone({"a_b-1.c (2)"}), "markdown") == "- a_b-1.c (2)\n");
  BOOST_TEST(shape(read_as("markdown", "- \\*a&#35;\n")) == "\\*a&#35;");
}

BOOST_AUTO_TEST_CASE(csv_keeps_names_and_shape) {
  test::Chance chance(4);
  for (int count = 0; count < 500; ++count) {
    const Tree tree = generated(chance, harmless_name);
    const std::string text = written(tree, "csv");
    BOOST_TEST_REQUIRE(shape(test::tree_of(text)) == shape(tree), text);
  }
}

BOOST_AUTO_TEST_CASE(no_cell_is_a_formula) {
  const std::string header = "id,parent,name,value,note\n";
  for (const char* text : {"=1", "+1", "-x", "@x", "'x"}) {
    BOOST_TEST(written(lone({text, text, {}, text}), "csv") ==
               header + fmt::format("1,,'{0},'{0},'{0}\n", text));
  }
  BOOST_TEST(written(lone({"\t=1", "-2", Decimal(-2), "\r\""}), "csv") ==
             header + "1,,\"'\t=1\",-2,\"'\r\"\"\"\n");
}

BOOST_AUTO_TEST_CASE(json_has_values_apart) {
  const Tree tree = lone({"a", "4.0K", Decimal(4096), "M", "left"});
  BOOST_TEST(written(tree, "json", {.is_compact = true, .has_values = true}) ==
             "{\"name\":\"left: a\",\"value\":4096,\"note\":\"M\"}\n");
  BOOST_TEST(written(tree, "json", {.is_compact = true}) == "{\"name\":\"left: a (4.0K) [M]\"}\n");
}

BOOST_AUTO_TEST_CASE(answers_stay_in_the_names) {
  const Tree tree = test::tree_of("Q:Big?\nA:bus\nA:key\n");
  BOOST_TEST(written(tree, "paths") == "Big?/yes: bus\nBig?/no: key\n");
  BOOST_TEST(written(tree, "newick") == "('yes: bus','no: key')Big?;\n");
  BOOST_TEST(written(tree, "markdown") == "- Big?\n  - yes: bus\n  - no: key\n");
  BOOST_TEST(written(tree, "csv").ends_with("1,,Big?,,\n2,1,yes: bus,,\n3,1,no: key,,\n"));
  BOOST_TEST(written(tree, "json", {.is_compact = true, .has_values = true}) ==
             R"({"name":"Big?","children":[{"name":"yes: bus"},{"name":"no: key"}]})"
             "\n");
}

BOOST_AUTO_TEST_CASE(losses_are_warned_of) {
  for (const auto& [text, cause] : {std::pair{"(a,a)r;", "'a' has the path of a sibling"},
                                    {"(a/b,c)r;", "'a/b' holds a slash"},
                                    {"(a:1,b:2)r:4;", "'r' has a value of its own"},
                                    {"(a:1,b)r;", "'b' has no number"}}) {
    const std::string warnings = warnings_of(test::tree_of(text), "paths");
    BOOST_TEST(contains(warnings, cause), warnings);
    BOOST_TEST(std::ranges::count(warnings, '\n') == 1);
  }
  BOOST_TEST(warnings_of(test::tree_of("(a:1,b:2)r:3;"), "paths") == "");
  BOOST_TEST(contains(warnings_of(lone({.name = "a", .note = "M"}), "newick"), "has a note"));
  BOOST_TEST(contains(warnings_of(lone({"a", "many"}), "newick"), "no number"));
  BOOST_TEST(contains(warnings_of(lone({" a"}), "csv"), "will not read back"));
}

BOOST_AUTO_TEST_CASE(only_outputs_that_repeat_the_way_down_refuse_a_deep_tree) {
  Tree tree("f", Kind::plain);
  for (NodeId id = no_node; tree.size() < limits::shown_depth + 2;) {
    const NodeId parent = std::exchange(id, tree.add("a"));
    tree.append(parent, id);
  }
  for (const char* format : {"paths", "markdown"})
    BOOST_TEST(contains(test::error_of([&] { written(tree, format); }), "deeper than the limit"));
  for (const char* format : {"csv", "newick"})
    BOOST_TEST(shape(test::tree_of(written(tree, format))) == shape(tree));
}

BOOST_AUTO_TEST_SUITE_END()
