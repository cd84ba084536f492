#include "trees.hpp"

using parlor::test::outcome;
using parlor::tree::Branch;

namespace {

const std::string shapes =
    "; a tree has the keys Q, Y and N; question, yes and no; or name and children";

}  // namespace

BOOST_AUTO_TEST_SUITE(json_test)

BOOST_AUTO_TEST_CASE(every_dialect_reads_alike) {
  for (const char* text : {
           R"({"Q":"Big?","Y":"bus","N":"key"})",
           R"({N: "key", y: " bus ", q : "Big\u003f"})",
           "// note\nvar tree = {Q: 'Big?', /* note */ Y: 'bus', N: 'key',};\n",
           R"({"id":7,"name":"toys","Question":"Big?","YES":"bus","no":"key","ok":true})",
           R"({"text":"Big?","yes":{"text":"bus","yes":null,"no":null},"no":{"guess":"key"}})",
           R"({"question":"Big?","yes":{"animal":"bus"},"no":{"name":"key"}})",
           R"({"value":"Big?","answer":null,"yes":{"question":"","answer":"bus"},"no":"key"})",
       }) {
    BOOST_TEST(outcome(text) == "Big?(bus,key)", text);
  }
  BOOST_TEST(outcome(R"("a \"key\"")") == "a \"key\"");
  BOOST_TEST(outcome(R"({Q: 'It\'s "a: b"?', Y: "c: 'd'", N: "//"})") ==
             R"(It's "a: b"?(c: 'd',//))");
}

BOOST_AUTO_TEST_CASE(a_code_fence_is_a_title) {
  BOOST_TEST(outcome("```json\n{Q:'Big?',Y:'bus',N:'key'}\n```\n") ==
             "f:1: skipped the title '```json'\nBig?(bus,key)");
}

BOOST_AUTO_TEST_CASE(children_make_a_plain_tree) {
  BOOST_TEST(
      outcome(R"([{"children":[{"name":"b"},"c"],"name":"a"},{"name":"d","children":[]}])") ==
      "a[b,c],d");
  BOOST_TEST(
      outcome(R"({name:"a",y:0,children:[{value:"1",n:2,name:"b"},{name:"c\'d",value:"3"}]})") ==
      "a[b,c'd]");
}

BOOST_AUTO_TEST_CASE(left_and_right_need_a_meaning) {
  const std::string text = R"({"value":"Big?","left":"key","rightNode":"bus"})";
  BOOST_TEST(outcome(text) == "f:1: files differ on what left means");
  BOOST_TEST(outcome(text, Branch::no) == "Big?(bus,key)");
}

BOOST_AUTO_TEST_CASE(faults_are_named_with_their_line) {
  BOOST_TEST(outcome("{\nQ:'Big?',\nY:'bus'}") == "f:2: 'Big?' has no no branch");
  BOOST_TEST(outcome("{Q:'Big?',\nY:'a',\nyes:'b'}") ==
             "f:3: a second yes branch for one question");
  BOOST_TEST(outcome("{Q:'Big?',\nY:' '") == "f:2: the text is empty");
  BOOST_TEST(outcome("{Q:'Big?',\nY:'a',\n\n") == "f:2: the file ends in the middle of the JSON");
  BOOST_TEST(outcome("{Q:'a',Y:'b',N:'c'}\n{Q:'b'}") ==
             "f:2: '{' stands after the end of the tree");
  BOOST_TEST(outcome("{Q:'a'\nY:'b'}") ==
             "f:2: malformed JSON at 'Y'; is a comma, colon or quote missing?");
  BOOST_TEST(outcome(R"({"Q":"a\u0000"})") == "f:1: a text holds \\u0000, so it is not text");
  BOOST_TEST(outcome("{Q:'a',Y:'b',N:'c',\nkids:[]}") ==
             "f:2: the unknown key kids holds an array" + shapes);
  BOOST_TEST(outcome("{Q:'a',Y:1,N:2}") == "f:1: the key Y holds 1 without quotes" + shapes);
  BOOST_TEST(outcome("{Q:null,Y:'a',N:'b'}") ==
             "f:1: the text is missing, empty or not a string" + shapes);
  BOOST_TEST(outcome("{Q:'a',Y:'b',N:'c',children:['d']}") ==
             "f:1: yes and no branches cannot be mixed with arrays of nodes");
}

BOOST_AUTO_TEST_CASE(branches_under_unknown_keys_are_not_lost_in_silence) {
  BOOST_TEST(outcome("{question:'Big?',ifYes:'bus',ifNo:'key'}") ==
             ".[question: Big?,ifYes: bus,ifNo: key]");
}

BOOST_AUTO_TEST_SUITE_END()
