// The numbers that readers give to nodes, rows in groups, and graphs.
#include "parlor/text/sheet_number.hpp"
#include "parlor/tree/links/graph.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

/// The warnings, and then the error or the shape, in which each value is spelled by its number.
std::string valued(const std::string& text, const tree::Keys& keys, const char* name = "f") {
  Warnings warnings;
  std::string result;
  const std::string error = error_of([&] {
    tree::Tree read =
        tree::read_tree({name, text}, nullptr, {.warn = warnings.sink(), .keys = keys});
    std::string number;
    read.rewrite([&](tree::NodeId id) {
      tree::Parts parts = read.parts(id);
      parts.value = number = parts.number ? parts.number->text() : "";
      return parts;
    });
    result = shape(read);
  });
  return warnings.text + (error == "no error" ? result : error);
}

void expect_valued(const tree::Keys& keys,
                   std::initializer_list<std::pair<const char*, const char*>> readings) {
  for (const auto& [text, wanted] : readings) BOOST_TEST(valued(text, keys) == wanted);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(values_test)

BOOST_AUTO_TEST_CASE(numbers_as_sheets_save_them) {
  using enum SheetNumber::Fault;
  const std::pair<const char*, const char*> numbers[]{{"1,234.50", "1234.50"},
                                                      {"1.234,50 €", "1234.50"},
                                                      {"12,5", "12.5"},
                                                      {"1 234", "1234"},
                                                      {"1\u202f234,5", "1234.5"},
                                                      {"CHF 1'234.5", "1234.5"},
                                                      {"-$5", "-5"},
                                                      {"$-5", "-5"},
                                                      {"−5", "-5"},
                                                      {"(5.00)", "-5.00"},
                                                      {"$ (5)", "-5"},
                                                      {"12.5%", "12.5"},
                                                      {"0,123", "0.123"},
                                                      {"1,234,567", "1234567"},
                                                      {"₹1,23,456", "123456"},
                                                      {"1,234E+03", "1234"},
                                                      {".5", "0.5"}};
  for (const auto& [text, wanted] : numbers) {
    BOOST_TEST(read_sheet_number(text).number.text() == wanted);
  }
  for (const char* text : {"", "$", "5k", "1.2.3", "1 2", "1,23.5", "--5", "(-5)", "2024-01-02",
                           "1.2.2024", "5e", "$5%", "1,234.567,8"}) {
    BOOST_TEST((read_sheet_number(text).fault == no_number), text);
  }
  for (const char* text : {"1.234", "1,234", "-$12,345"}) {
    BOOST_TEST((read_sheet_number(text).fault == ambiguous), text);
  }
  BOOST_TEST(read_sheet_number("1.234", ',').number.text() == "1234");
  BOOST_TEST((read_sheet_number("1234567890123456789").fault == too_long));
}

BOOST_AUTO_TEST_CASE(values_in_parent_tables) {
  expect_valued(
      {.value = "n"},
      {
          {"id,parent,n\na,,\nb,a,\"1,234\"\nc,a,NA\n", "a[b (1234),c]"},
          {"id;parent;n\na;;1.234\nb;a;12,5\n", "a (1234)[b (12.5)]"},
          {"id,parent,n\na,,1\nb,a,x\n", "f:3: 'x' is no number"},
          {"id,parent,m\na,,1\nb,a,2\n", "f:1: there is no column 'n', only 'id', 'parent', 'm'"},
          {"id;parent;n\na;;1.5\nb;a;2,5\n",
           "f:3: '2,5' and '1.5' on line 2 differ in their decimal mark"},
          {"id,parent,n\na,,$1\nb,a,€2\n", "f:3: '€2' and '$1' on line 2 differ in their unit"},
          {"id,parent,n\na,,1\nb,a,1e30\n",
           "f:3: '1e30' is over the limit of 18 digits, so it would not be exact"},
          {"id,parent,name,n\n1,,a,1\n2,1,b,2\n3,,Total,3\n",
           "f:4: skipped the row of totals\na (1)[b (2)]"},
      });
  for (const char* text :
       {"id\tparent\tn\na\t\t1,234\nb\ta\t2\n", "id;parent;n\na;;1.234\nb;a;2\n"}) {
    BOOST_TEST(valued(text, {.value = "n"}).starts_with("f:2: nothing tells whether"));
  }
  BOOST_TEST(shape(tree_of("id,parent,n\na,,$5.0\nb,a,\n", {.keys = {.value = "n"}})) ==
             "a ($5.0)[b]");
}

BOOST_AUTO_TEST_CASE(only_our_own_csv_has_notes_and_guards) {
  const std::string rows = "\n1,,'=a,'-5,'@b\n2,1,''c,,\n3,1,'d,,\n";
  BOOST_TEST(valued("id,parent,name,value,note" + rows, {.value = "value"}, "f.csv") ==
             "=a (-5) [@b]['c,'d]");
  BOOST_TEST(valued("id,parent,name,value,notes" + rows, {}) == "'=a[''c,'d]");
  BOOST_TEST(valued("id,parent,name,value,note\n1,,a,,\n2,,b,,\n", {}, "f.csv") == "a,b");
}

BOOST_AUTO_TEST_CASE(values_in_documents) {
  expect_valued(
      {.value = "value"},
      {
          {R"({"name":"a","children":[{"value":1.234,"name":"b"},{"name":"c","value":null}]})",
           "a[b (1.234),c]"},
          {R"({"name":"a","children":[{"value":"7"}]})", "a[* (7)]"},
          {R"([{"id":1,"value":2},{"id":2,"parent":1,"value":"$3"}])", "1 (2)[2 (3)]"},
          {"name: a\nchildren:\n- name: b\n  value: 2\n", "a[b (2)]"},
          {"name = \"a\"\n[[children]]\nname = \"b\"\nvalue = 1_000\n", "a[b (1000)]"},
          {R"(<a><b k="x" value="2">t</b></a>)", R"(a[b k="x": t (2)])"},
          {"<a k='1'/>", "f: no node has the attribute 'value'; there are 'k'"},
          {"{\"name\":\"a\",\n\"value\":[1]}", "f:2: a list is no number"},
          {R"({"name":"a","size":1})", "f: no node has the key 'value'; there are 'name', 'size'"},
          {R"({"a":{"value":1},"b":2})",
           "f: only nodes with names have values, and this is data with the keys 'a', 'b'"},
      });
}

BOOST_AUTO_TEST_CASE(rows_in_groups) {
  expect_valued(
      {.value = "n", .group = {"g"}},
      {
          {"Sales by g\n\ng;n\nW;0,1\nS;1\nW;0,2\n;4\n", ".[W (0.3),S (1),(empty) (4)]"},
          {"Sales by g\ng   n cmd\nW   1 /bin/a -x,y\nW   2 /bin/b\n", ".[W (3)]"},
          {"g,n\nW,1\nS,2\nTotal,3\n", "f:4: skipped the row of totals\n.[W (1),S (2)]"},
          {"g,n\nW,0.33\nW,0.33\nW,0.33\n,1.00\n", "f:5: skipped the row of totals\n.[W (0.99)]"},
          {"g,n\nBP,2\nEni,3\nTotal,4\n",
           "f:4: this row says it is a total, but is counted like any other\n.[BP (2),Eni "
           "(3),Total "
           "(4)]"},
          {"g,n\nW,1\nS,2\nTotal,3\nDraft,\n",
           "f:4: skipped the row of totals\n.[W (1),S (2),Draft]"},
          {"g,n\nW,1\nS,2\nE,3\n", ".[W (1),S (2),E (3)]"},
          {"g,n\nW,1,234\nS,2\nE,3\n", "f:2: this row has 3 cells, but the header on line 1 has 2"},
          {"h,n\nW,1\n", "f:1: there is no column 'g', only 'h', 'n'"},
          {R"({"rows":[{"g":"W","n":1},{"n":5},{"g":"W","n":2}]})", ".[W (3),(empty) (5)]"},
          {"- g: W\n  n: 1\n", ".[W (1)]"},
          {"[[row]]\ng = \"W\"\nn = 1\n", ".[W (1)]"},
          {R"({"g":1,"n":2})", "f: groups need a flat list of records"},
      });
  const std::string sheet = "a,b,c\nx,p,1\ny,p,2\nx,p,3\nx,q,\n";
  BOOST_TEST(valued(sheet, {.group = {"a", "b"}}, "f.csv") == ".[x[p (2),q (1)],y[p (1)]]");
  BOOST_TEST(valued(sheet, {.label = {"c"}, .group = {"b"}}) == ".[p[1,2,3],q[*]]");
}

BOOST_AUTO_TEST_CASE(pairs_are_reversed_and_rooted) {
  const auto pairs = [](const char* text, const tree::ReadOptions& options) {
    return shape(tree::read_tree({"f", text}, &tree::format_named("pairs"), options));
  };
  BOOST_TEST(pairs("a b\na c\nb d\nc d\n", {.reverses = true}) == "d[b[a],c[a]]");
  BOOST_TEST(pairs("a b\nb c\nx y\n", {.reverses = true, .root = "b"}) == "b[a]");
  BOOST_TEST(pairs("a b\nb a\n", {.root = "b"}) == "b[a[b (*)]]");
  BOOST_TEST(error_of([&] { pairs("a b\n", {.root = "c"}); }) ==
             "f: there is no node 'c' to start at");
}

BOOST_AUTO_TEST_CASE(graphs_have_texts_and_labels) {
  tree::Graph graph("f");
  const tree::NodeId a = graph.vertex("a", 1);
  const tree::NodeId b = graph.vertex("b", 1);
  graph.set_text(b, "End");
  for (const char* label : {"yes", "no", "yes"}) graph.connect(a, b, 2, label);
  graph.connect(a, a, 3);
  const tree::Tree unfolded = graph.unfolded({});
  BOOST_TEST(shape(unfolded) == "a[yes: End,no: End,a (*)]");
  BOOST_TEST(unfolded.parts(unfolded.first_child(unfolded.root())).answer == "yes");
  BOOST_TEST(shape(graph.unfolded({.root = "End"})) == "End");
}

BOOST_AUTO_TEST_SUITE_END()
