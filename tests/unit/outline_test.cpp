#include "parlor/tree/formats/paths/path_tree.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::test;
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
  BOOST_TEST(outcome("Big?\n├── y: 1\n└── c") == "Big?[y: 1,c]");
  BOOST_TEST(outcome("total = 10\n  rent = 6") == "total = 10[rent = 6]");
  BOOST_TEST(outcome("p\n n: 3\n mean: 1") == "p[n: 3,mean: 1]");
  BOOST_TEST(outcome("Votes?\n yes: 2\n no: 3\n abstain: 1") == "Votes?[yes: 2,no: 3,abstain: 1]");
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
             "f: read as outline, but it may be qa: below a title, it starts with the tag Q or A, "
             "but that fails at f:2: the file "
             "ends before the no branch of 'Big?'; name another format\nMine[Q:Big?,A:bus]");
  BOOST_TEST(outcome("Big/small?\nbus") ==
             "f: read as paths, but line 1 looks like a question; name another format\n"
             ".[Big[small?],bus]");
  BOOST_TEST(outcome("Plant\n  Leaf\n    Blade\n    Stalk") == "Plant[Leaf[Blade,Stalk]]");
}

BOOST_AUTO_TEST_CASE(grouped_paths_give_the_tree_of_the_plain_way) {
  const std::array<std::string, 11> steps{
      "a", "a", "b", "a.c", "B", "é", "", ".", " a ", "..", "a name of over sixteen bytes"};
  const auto with_lines = [](const tree::Tree& tree) {
    std::string text = shape(tree);
    tree::walk(tree, [&](tree::NodeId id, std::size_t) {
      text.append(" ").append(std::to_string(tree.place(id).line));
    });
    return text;
  };
  Chance chance(1);
  for (int round = 0; round < 2000; ++round) {
    const bool is_absolute = round % 3 == 0;
    std::vector<std::string> lines(1 + chance.below(12), is_absolute ? "/b" : "./b");
    for (std::string& line : lines) {
      for (std::size_t more = chance.below(5); more > 0; --more)
        line.append("/").append(chance.among(steps));
    }
    if (round % 2 == 0) std::ranges::sort(lines);
    const std::string text = join(lines, "\n");
    const auto quick = tree::read_grouped_paths({"f", text});
    BOOST_TEST_REQUIRE(quick.has_value(), text);

    tree::Tree plain("f", tree::Kind::plain);
    plain.append(tree::no_node, plain.add(is_absolute ? "/" : ".", 1));
    std::vector<tree::Path> paths;
    paths.reserve(lines.size());
    for (const std::string& line : lines) paths.push_back({line, paths.size() + 1});
    tree::add_paths(plain, paths, "/");
    BOOST_TEST(with_lines(*quick) == with_lines(plain), text);
  }
}

BOOST_AUTO_TEST_CASE(grouped_sizes_give_the_tree_of_the_plain_way) {
  const std::array<std::string, 6> steps{"a", "b", ".", " c ", "a.c", "7"};
  Chance chance(2);
  std::size_t taken = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string text;
    std::string padded;  // The quick way leaves these to the plain one.
    for (std::size_t lines = 2 + chance.below(5); lines > 0; --lines) {
      const std::string line =
          fmt::format("{}\t{}{}/{}\n", chance.below(30), round % 2 == 0 ? "/" : "",
                      chance.among(steps), chance.among(steps));
      text += line;
      padded += " " + line;
    }
    taken += tree::read_grouped_paths({"f", text}, true) ? 1U : 0U;
    BOOST_TEST(outcome(text) == outcome(padded));
  }
  BOOST_TEST(taken > 500U);
}

BOOST_AUTO_TEST_CASE(other_paths_are_left_to_the_plain_way) {
  std::string descending;
  for (int number = 2000; number > 1000; --number) descending += fmt::format("a/{}\n", number);
  std::string long_names;
  for (int number = 200; number > 100; --number) long_names += fmt::format("{:x>2000}\n", number);
  for (const std::string& text :
       std::array<std::string, 4>{descending, long_names, "a\n/b", "a\n\"b\""})
    BOOST_TEST(!tree::read_grouped_paths({"f", text}));
}

BOOST_AUTO_TEST_CASE(what_stands_beside_every_path_is_no_part_of_it) {
  const std::string hash(64, 'a');
  for (const auto& [text, wanted] : std::initializer_list<std::pair<std::string, std::string>>{
           {"## main\n M s/a\nR  old -> \"s/b c\"\n?? d/", ". [main][s[a [M],b c [R]],d [??]]"},
           {"M\ts/a\nR100\told\ts/b", ".[s[a [M],b [R100]]]"},
           {"3\t1\ts/{x => y}/a\n-\t-\tb\n1\t1\ts/y/a", ".[s[y[a (6) [+4 -2]]],b [binary]]"},
           {fmt::format("{0}  s/a\n{0} *b", hash), fmt::format(".[s[a [{0}]],b [{0}]]", hash)},
           {"s/a:3\nb:0", ".[s[a (3)],b (0)]"},
           {"s/a:3:x/y\ns/a:9:", ".[s[a[3: x/y,9:]]]"},
           {"12 ./s/a\n7 ./b", ".[s[a (12)],b (7)]"},
           {"12 s/a", ".[s[a (12)]]"},
           {"m 1\nm;f (a/b) 2\nm;f (a/b) 3", ".[m (1)[f (a/b) (5)]]"},
           {"log/12:30:00.log\nlog/a-01T12:31:00.log", ".[log[12:30:00.log,a-01T12:31:00.log]]"},
           {"library/redis:7\nbdi/7:0", ".[library[redis:7],bdi[7:0]]"},
           {"2023 Photos/a", ".[2023 Photos[a]]"},
           {"A  apple\nC  cat",
            "f: read as paths, but its lines have columns; name another format\n.[A  apple,C  "
            "cat]"},
           {"AM radio\nDR no", ".[AM radio,DR no]"},
           {"a.org:8080\n10:30", ".[a.org:8080,10:30]"},
       }) {
    BOOST_TEST(outcome(text) == wanted);
  }
  const tree::Tree sized = tree_of("1,5K\ta");
  BOOST_TEST(sized.parts(1).name == "a");
  BOOST_TEST(sized.parts(1).value == "1,5K");
  BOOST_TEST(sized.parts(1).number.value().text() == "1536");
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
