#include "trees.hpp"

using parlor::test::outcome;
using parlor::tree::Branch;

BOOST_AUTO_TEST_SUITE(outline_test)

BOOST_AUTO_TEST_CASE(every_kind_of_nesting_reads_alike) {
  for (const char* text : {
           "a\n\tb\n\t\tc\n\td\n",
           "  a\n   b\n\n      c\n   d",
           "- a\n  * b\n    + c\n  * d\n",
           "1. a\n   1. b\n      - c\n   2. d\n",
           "a\n- b\n  - c\n- d\n",
           "# a\n## b\n- c\n## d\n",
           "a\n├── b\n│\u00A0\u00A0 └── c\n└── d\n\n2 directories, 2 files\n",
           "a\n|-- b\n|   `-- c\n`-- d\n\n1 directory\n",
           "a\n+---b\n|       c\n|\n\\---d\n",
           "a\n├─┬ b\n│ └── c\n└── d\n",
       }) {
    BOOST_TEST(outcome(text) == "a[b[c],d]", text);
  }
  BOOST_TEST(outcome(".\n\n0 directories, 0 files\n") == ".");
  BOOST_TEST(outcome("a\n└── - b") == "a[- b]");
}

BOOST_AUTO_TEST_CASE(labels_or_shape_make_a_question_tree) {
  for (const char* text : {"Big?\n  N: key\n  y: bus", "- Big?\n  - Yes: bus\n  - No: key",
                           "Big?\n\tbus\n\tkey", "Big?\n\n- bus\n- key"}) {
    BOOST_TEST(outcome(text) == "Big?(bus,key)", text);
  }
  BOOST_TEST(outcome("Big?\n Red?\n  ant\n  key\n bus", Branch::no) == "Big?(bus,Red?(key,ant))");
  BOOST_TEST(outcome("Big\n\tbus\n\tkey") == "Big[bus,key]");
  BOOST_TEST(outcome("Rules\n be kind\n no: dogs") == "Rules[be kind,no: dogs]");
}

BOOST_AUTO_TEST_CASE(a_labelled_outline_must_be_whole) {
  BOOST_TEST(outcome("Big?\n└── yes: bus") == "f:1: 'Big?' has no no branch");
  BOOST_TEST(outcome("Big?\n yes: bus\n yes: key") == "f:3: a second yes branch for 'Big?'");
  BOOST_TEST(outcome("Big?\n yes: bus\n key") == "f:3: 'key' needs the label yes: or no:");
  BOOST_TEST(outcome("Big?\n yes: a\n no: b\nc") == "f:4: 'c' stands after the end of the tree");
}

BOOST_AUTO_TEST_CASE(doubtful_readings_are_warned_about) {
  BOOST_TEST(outcome("a\n    b\n  c") ==
             "f:3: the indentation lines up with no line above\na[b,c]");
  BOOST_TEST(outcome("a\n\tb\n    c") ==
             "f:3: tabs and spaces are mixed; a tab is taken as four spaces\na[b,c]");
  BOOST_TEST(outcome("a\n└── b [+2 more]") ==
             "f:2: the drawing leaves nodes out here\na[b [+2 more]]");
  BOOST_TEST(outcome("Mine\n Q:Big?\n A:bus") ==
             "f:2: this looks like a tree in the qa format, but is not read as one (f:2: the file "
             "ends before the no branch of 'Big?'); try --from\nMine[Q:Big?,A:bus]");
  BOOST_TEST(
      outcome("Big/small?\nbus") ==
      "f:1: this looks like a question, but the file is read as a list of paths; try --from\n"
      ".[Big[small?],bus]");
  BOOST_TEST(outcome("Plant\n  Leaf\n    Blade\n    Stalk") == "Plant[Leaf[Blade,Stalk]]");
}

BOOST_AUTO_TEST_CASE(paths_merge_and_keep_their_order) {
  BOOST_TEST(outcome("./b/x\na\nb//y/\nb/./x\n.\n") == ".[b[x,y],a]");
  BOOST_TEST(outcome("/usr/bin\n/etc\n/") == "/[usr[bin],etc]");
  BOOST_TEST(outcome("/etc\netc") == ".[/[etc],etc]");
  BOOST_TEST(outcome(R"("\303\251/a\tb\"")") == ".[é[a\tb\"]]");
  BOOST_TEST(outcome("1. Intro/a\n[id].js") == ".[1. Intro[a],[id].js]");
  BOOST_TEST(outcome("C:\\a\\b\nC:\\a\\c") == ".[C:[a[b,c]]]");
}

BOOST_AUTO_TEST_SUITE_END()
