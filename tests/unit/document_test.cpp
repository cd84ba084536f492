#include "trees.hpp"

using parlor::test::outcome;
using parlor::tree::Keys;

namespace {

using DocumentCases = std::initializer_list<std::pair<std::string, std::string>>;

void check_documents(DocumentCases cases) {
  for (const auto& [text, wanted] : cases) {
    BOOST_TEST(outcome(text) == wanted);
    BOOST_TEST(outcome("\xEF\xBB\xBF" + parlor::replace_all(text, '\n', "\r\n")) == wanted);
  }
}

std::string outcome_with(const Keys& keys, const std::string& text) {
  try {
    return parlor::test::shape(parlor::test::tree_of(text, {.keys = keys}));
  } catch (const parlor::Error& error) {
    return error.what();
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(document_test)

BOOST_AUTO_TEST_CASE(data_is_shown_whole) {
  check_documents({
      {R"({"a":{"b":1.50,"c":[true,{"d":null}]},"f":[]})",
       ".[a[b: 1.50,c[true,[1][d: null]]],f: []]"},
      {"[[1e999,[]],[[2]],{}]", ".[[0][1e999,[]],[1][[0][2]],{}]"},
      {R"({"":"","a\/b":"\"\u00e9\""})", R"(.["": "",a/b: "é"])"},
      {R"({"name":"app","scripts":{"test":"make"}})", ".[name: app,scripts[test: make]]"},
      {R"({"text":"hi","user":"bo"})", ".[text: hi,user: bo]"},
      {"{question:'a',tags:['b']}\n{question:'c'}", ".[[0][question: a,tags[b]],[1][question: c]]"},
      {"{name:'a',children:[{name:'b',at:{x:1}}]}", ".[name: a,children[[0][name: b,at[x: 1]]]]"},
      {"{name:'app',version:'1'}", ".[name: app,version: 1]"},
      {"{question:'2+2?',answer:'4'}", ".[question: 2+2?,answer: 4]"},
      {"{q:'fig',n:10}", ".[q: fig,n: 10]"},
      {"{guess:'crane',result:'miss'}", ".[guess: crane,result: miss]"},
      {"[{name:'a',v:1},{name:'b',v:2}]",
       "f: each record is shown by one text, without its other keys, such as 'v'; show it as data, "
       "or choose the keys of the labels\na,b"},
      {"[2020] album", ".[[2020] album]"},
      {"{a:01}", "f:1: malformed JSON at '01'; is a comma, colon or quote missing?"},
  });
  BOOST_TEST(outcome_with({.is_data = true}, "{Q:'Big?',Y:'bus'}") == ".[Q: Big?,Y: bus]");
}

BOOST_AUTO_TEST_CASE(names_and_children_make_a_plain_tree) {
  check_documents({
      {"{x:{disks:[{name:'a',at:[null],children:[{name:'b'}]},{name:'c'}]}}", "a[b],c"},
      {"[{name:'.',contents:[{name:'a'}]},{type:'report',files:1}]", ".[a]"},
  });
  const std::string npm = "{name:'app',v:1,needs:{a:{v:2,needs:{b:{v:3}}},c:'^4'}}";
  BOOST_TEST(outcome_with({.children = "needs"}, npm) == "app[a[b],c]");
  BOOST_TEST(outcome_with({.label = {"name", "v"}, .children = "needs"}, npm) ==
             "app 1[a 2[b 3],c]");
  BOOST_TEST(outcome_with({.children = "kids"}, npm) ==
             "f: no node has the key 'kids'; there are 'name', 'needs', 'v'");
}

BOOST_AUTO_TEST_CASE(records_make_a_parent_table) {
  check_documents({
      {"[{id:2,parent:1,name:'b'},{id:1,name:'a',more:{id:3}}]", "a[b]"},
      {"{id:'a',parent:null}\n{id:'b',parent:'a'}", "a[b]"},
      {"---\n- id: a\n- id: b\n  parent: a\n", "a[b]"},
      {"[{id:1,parent:7}]", ".[[0][id: 1,parent: 7]]"},
  });
  BOOST_TEST(outcome_with({.id = "k", .parent = "up"}, "[{up:'a',k:'b'},{k:'a'}]") == "a[b]");
}

BOOST_AUTO_TEST_CASE(yaml_has_the_shapes_of_json) {
  check_documents({
      {"---\na: &x [1]\nb: *x\nc:\nd: !Ref e\n---\n", ".[a[1],b: *x,c: null,d: !Ref e]"},
      {"--- {a: !T [1], b: !!set {}}", ".[a: !T[1],b: !!set {}]"},
      {"---\nname: r\nchildren:\n- name: a\n  children: *k\n- name: b\n  <<: *d\n- *e",
       "r[a[*k],b[<<: *d],*e]"},
      {"question: A?\nyes: &k b\nno: *k",
       "f:3: a question tree cannot have the alias '*k', so write out that part"},
      {"question: A?\nyes: b\nno:\n  <<: *k",
       "f:4: a question tree cannot have a merge key, so write out its keys"},
      {"a: 1\n---\nb: 2\n", ".[[0][a: 1],[1][b: 2]]"},
      {"steps:\n- run: a\n  if: b\n", ".[steps[[0][run: a,if: b]]]"},
      {"question: Odd?\nyes: 1\nno: 2\n", "Odd?(1,2)"},
      {"'no': key\nquestion: Big?\n'yes': bus\n", "Big?(bus,key)"},
      {"---\n" + std::string(501, '['), "f:2: YAML's brackets are deeper than the limit of 500"},
      {"- a: 1\n  - b: 2\n", "a: 1[b: 2]"},
  });
}

BOOST_AUTO_TEST_CASE(toml_keeps_its_order_and_its_spellings) {
  check_documents({
      {"z = 1_000 # n\n[t.b]\n\"é\" = [0xff, 1.50]\n[[a]]\nd = 1979-05-27 07:32:00\n[t]\nk.x = ''",
       ".[z: 1_000,t[b[é[0xff,1.50]],k[x: \"\"]],a[[0][d: 1979-05-27 07:32:00]]]"},

  });
  BOOST_TEST(parlor::contains(outcome("[a]\nb = 1\nb = 2"), "f:3: malformed TOML"));
  BOOST_TEST(
      parlor::contains(outcome(parlor::replace_all(std::string(70, '.'), '.', "a.") + "a = 1"),
                       "f:1: a key is over the limit of 64 parts"));
}

BOOST_AUTO_TEST_CASE(xml_shows_elements_or_an_outline) {
  check_documents({
      {"\n<?xml version='1.0'?><a x='1'>b &amp;\n<c/>d</a>", "a x=\"1\": b & d[c]"},
      {"<!DOCTYPE a [<!ENTITY e SYSTEM 's'><!ENTITY f 'g'>]><a>&e; &f;</a>", "a: &e; g"},
      {"<opml><body><outline text='a'><outline title='b'/></outline></body></opml>", "a[b]"},
      {"<map><node TEXT='a'><font/><node><richcontent TYPE='NODE'><p>b</p></richcontent></node>"
       "</node></map>",
       "a[b]"},
      {"<a>\n<b></a>", "f:2: malformed XML: mismatched tag"},
      {"<html><br></html>", "f:1: this HTML is not XML (mismatched tag)"},
      {"<?xml version='1.0' encoding='KOI8-R'?><a>я</a>", "a: я"},
  });
  BOOST_TEST(outcome("<?xml version='1.0' encoding='KOI8-R'?><a>\xD1</a>")
                 .ends_with("XML in 'KOI8-R' is not read"));
  BOOST_TEST(outcome_with({.label = {"n"}}, "<a n='1'><b><c n='2'/></b></a>") == "1[2]");
}

BOOST_AUTO_TEST_CASE(entities_cannot_multiply_a_file) {
  std::string text = "<!DOCTYPE a [<!ENTITY e0 'ha'>";
  for (int i = 1; i < 40; ++i) text += fmt::format("<!ENTITY e{0} '&e{1};&e{1};'>", i, i - 1);
  BOOST_TEST(parlor::contains(outcome(text + "]><a>&e39;</a>"), "amplification"));
}

BOOST_AUTO_TEST_SUITE_END()
