// Parent tables, pairs, sized paths, brackets, and the views of plain trees.
#include "parlor/tree/shape.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

using Readings = std::initializer_list<std::pair<const char*, const char*>>;

void expect_readings(Readings readings) {
  for (const auto& [text, wanted] : readings) BOOST_TEST(outcome(text) == wanted);
}

std::string shape_as(std::string_view format, const Document& document,
                     const tree::ReadOptions& options = {}) {
  return shape(tree::read_tree(document, &tree::format_named(format), options));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(parents_test)

BOOST_AUTO_TEST_CASE(parent_tables) {
  expect_readings({
      {"Staff;;\nID;Name;Reports To\n3;c;1\n1;a;\n2;b;1\n", "a[c,b]"},
      {"Saved:,May\nid,name,parent_id\n1,a,1\n2,b,1\n3,c,9\n", "a[b],c"},
      {",id,name,parent\n0,1,a,\n1,2,b,1.0\n", "a[b]"},
      {"id,parent\n1,0\n2,1\n3,1\n", "1[2,3]"},
      {"emp_id,full_name,supervisor_id\n1,Ann,\n2,Bo,1\n", "Ann[Bo]"},
      {"parent,name\n,a\na,b\n", "a[b]"},
      {"Name,Employee ID,Manager ID\nAnn,1,\nBo,2,1\n", "Ann[Bo]"},
      {"  PID  PPID CMD\n    1     0 init\n    2     1  \\_ sh -c a,b\n", "init[sh -c a,b]"},
      {"id  parent  name\n1           a b\n2   1       c\n", "a b[c]"},
      {" id | name | parent\n----+---+---\n 1 | a b | \n 2 | c | 1\n(2 rows)\n", "a b[c]"},
      {"id,parent\na,\nb,a\nb,a\n", "f:4: the id 'b' is repeated from line 3"},
      {"id,parent\nd,b\nb,c\nc,b\n",
       "f:3: the parents form a cycle: 'b' is above its own parent 'c' (line 4)"},
      {"id,parent\na,\nb,a\nc,d,a\n", "f:4: this row has 3 cells, but the header on line 1 has 2"},
      {"id,parent\n1,\n2,1\n3,22\n",
       "f:4: the parent '22' is no row's id, so this row is a root\n1[2],3"},
      {"id,parent,cost\na,,1\nb,a,2\nTotal,,3\n", "f:4: skipped the row of totals\na[b]"},
      {"name,parent\nhen,yes\negg,no\n", "parent(hen,egg)"},
      {"Sales manager\n  Ann Lee\n  Lee Chan\n", "Sales manager[Ann Lee,Lee Chan]"},
  });
  const tree::ReadOptions options{.keys = {.label = {"c", "a"}, .parent = "b"}};
  BOOST_TEST(shape(tree::read_tree({"f.csv", "a,b,c\nx,,1\ny,x,2\n"}, nullptr, options)) ==
             "1 x[2 y]");
}

BOOST_AUTO_TEST_CASE(pairs_of_names) {
  BOOST_TEST(shape_as("pairs", {"f", "a b\na b\nb c\nc b\nd d\ne f\tc\n"}) ==
             "a[b[c[b (*)]]],d,e f[c (*)]");
  BOOST_TEST(error_of([] {
               shape_as("pairs", {"f", "r s\na b\nb a\n"});
             }).starts_with("f:2: 'a' is on a cycle"));
}

BOOST_AUTO_TEST_CASE(paths_with_sizes_and_separators) {
  expect_readings({
      {"4,0K\t./a/b\n8K\t./a\n9K\t.\n", ". (9K)[a (8K)[b (4,0K)]]"},
      {"      3 x\n     12 y\n", ".[x (3),y (12)]"},
      {" 50 a\n100 b\n150 total\n", ".[a (50),b (100),total (150)]"},
      {" 1  2 a\n 3  4 b\n 4  6 total\n", ".[a (1 2),b (3 4),total (4 6)]"},
      {"01 a.md\n02 b.md\n", ".[01 a.md,02 b.md]"},
      {"  1 a\n    2 b\n", "1 a[2 b]"},
      {"\x1b[35ma/b\x1b[m\na/c\n", ".[a[b,c]]"},
  });
  BOOST_TEST(shape_as("paths", {"f", "a::b/c\na::d\n"}, {.separator = "::"}) == ".[a[b/c,d]]");
  const auto records =
      Document::of_records("f", replace_all("a/x\ny|a/\xe9|", '|', std::string(1, '\0')));
  BOOST_TEST(shape_as("paths", records, {.has_nuls = true}) == ".[a[x\ny,é]]");
}

BOOST_AUTO_TEST_CASE(newick_and_s_expressions) {
  expect_readings({
      {"[&R] ((A:1[&&NHX:S=x],'B''s;')95:2,\nC);\n(D,);", "*[95 (2)[A (1),B's;],C],*[D,*]"},
      {"((A,B),C;", "f:1: a bracket opens here and never closes"},
      {"( (S (: ;) (`` \")))", "*[S[:[;],``[\"]]]"},
      {";; a\n(m (;0;) #| b |# \"c)\" #;(d) '(e #\\() [f D])", "m[\"c)\",'e[#\\(],f[D]]"},
      {"(m [0, 0] - [1, 0]\n  (n [0, 0] - [0, 3]))", "m [0, 0] - [1, 0][n [0, 0] - [0, 3]]"},
      {"(a |b c| #u8(1 2) #{1 2} #_(b) (| x y))", "a[|b c|,#u8[1,2],#[1,2],|[x,y]]"},
      {"#NEXUS\nbegin trees;\ntranslate 1 cat, 2 'a dog';\ntree t = [&U] (1:2,2)1;\nend;",
       "1[cat (2),a dog]"},
      {"(a (b))\n)", "f:2: this bracket closes nothing"},
      {"(a) first\n  (b) second\n", "(a) first[(b) second]"},
      {"(open\n  x\n", "(open[x]"},
  });
}

BOOST_AUTO_TEST_CASE(siblings_chains_and_under) {
  const tree::Tree paths = tree_of("a/b/x\na/b/y\nc/d\ne\n");
  const auto drawn = [&](const tree::ViewOptions& view) {
    return written(paths, "outline", {.view = view, .style = tree::Style::indent});
  };
  BOOST_TEST(drawn({.siblings = 1, .joint = "."}) ==
             ".\n  a.b\n    x\n    [+1 more]\n  [+3 more]\n");
  BOOST_TEST(drawn({.depth = 1, .joint = "/"}) == ".\n  a/b [+2 more]\n  c/d\n  e\n");
  BOOST_TEST(drawn({.find = "c", .shows_under = true}) == ".\n  c\n    d\n");
  BOOST_TEST(contains(written(paths, "dot", {.view = {.siblings = 0}}), "[+7 more]"));
}

BOOST_AUTO_TEST_CASE(steps_by_their_start) {
  const tree::Tree sized = tree_of("1\ta/b\n2\tab\n3\ta\n4\tc d\n5\tc e\n");
  BOOST_TEST(sized.text(tree::find_node(sized, "a/b")) == "b (1)");
  BOOST_TEST(error_of([&] { tree::find_node(sized, "c"); }) ==
             "f:5: 'c' could be 'c d (4)' or 'c e (5)'; give more of the text");
  const tree::Tree named = tree_of("r\n  src/\n    a\n  @x/y@4\n  k: 1");
  for (const auto& [path, text] :
       {std::pair("src/a", "a"), {"src", "src/"}, {"@x/y", "@x/y@4"}, {"k", "k: 1"}}) {
    BOOST_TEST(named.text(tree::find_node(named, path)) == text);
  }
}

BOOST_AUTO_TEST_SUITE_END()
