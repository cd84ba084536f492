#include "trees.hpp"

using parlor::test::outcome;
using parlor::tree::Branch;

BOOST_AUTO_TEST_SUITE(tagged_test)

BOOST_AUTO_TEST_CASE(every_dialect_reads_alike) {
  for (const char* text : {
           "Q: Big?\n    YG: bus\n    NG: key\n",
           "// note\n\n q : Big?\nng:key\n// note\nYG:  bus ",
           "Q:Big?\nA:bus\nA:key",
           "Q\tBig?\nA\tbus\nA \t key\n",
           "#Q Big?\n#A bus\n#a key\n",
           "#Q:Big?\nbus\nkey\n",
           "#Q: Big?\n#A: bus\n#A: key\n",
           "Q:\nBig?\nA: \n\nbus\nA:\nkey\n",
           "Internal node\nBig?\n  Leaf\n  bus\n  leaf\n  key\n",
       }) {
    BOOST_TEST(outcome(text) == "Big?(bus,key)", text);
  }
}

BOOST_AUTO_TEST_CASE(texts_may_look_like_syntax) {
  BOOST_TEST(outcome("G: 1:2") == "1:2");
  BOOST_TEST(outcome("A:Q:x") == "Q:x");
  BOOST_TEST(outcome("Q:\nA:\nA:\n// x\nA:\nQ:\n") == "A:(// x,Q:)");
}

BOOST_AUTO_TEST_CASE(first_decides_where_only_order_tells) {
  BOOST_TEST(outcome("Q:Big?\nA:key\nA:bus", Branch::no) == "Big?(bus,key)");
  BOOST_TEST(outcome("Q:Big?\nYG:bus\nNG:key", Branch::no) == "Big?(bus,key)");
}

BOOST_AUTO_TEST_CASE(faults_are_named_with_their_line) {
  BOOST_TEST(outcome("Q:Big?\nQ:Red?\nA:bus") ==
             "f:2: the file ends before the no branch of 'Red?'");
  BOOST_TEST(outcome("Q:Big?\nA:\nA:key") == "f:2: the guess has no text");
  BOOST_TEST(outcome("Q:\n") == "f:1: the question has no text");
  BOOST_TEST(outcome("Q:Big?\nbus\nA:key") == "f:2: expected Q: or A:, but found 'bus'");
  BOOST_TEST(outcome("A:bus\n\nA:key") == "f:3: 'A:key' stands after the end of the tree");
  BOOST_TEST(outcome("YG: bus") == "f:1: YG: is a branch, but no question is above it");
  BOOST_TEST(outcome("Q:Big?\nYG:bus\nG:key") ==
             "f:3: G: is for the root; a branch starts with Y or N");
  BOOST_TEST(outcome("Q:Big?\nNG:bus\nNG:key") ==
             "f:3: a second no branch for 'Big?', which needs a yes branch");
}

BOOST_AUTO_TEST_SUITE_END()
