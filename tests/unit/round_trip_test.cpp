// Seeded properties that hold for every writer and its reader.
#include "parlor/text/encoding.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::tree;
using test::outcome;
using test::shape;
using test::written;

namespace {

const std::vector<std::string> awkward{"Q:",  "A:",  "YG: x", "yes: x",     "no:",   "// x",
                                       "# x", "- x", "1. x",  "├── yes: x", "|-- x", "\"",
                                       "'",   "\\",  "<b>",   "[{",         "}",     "a/b",
                                       "?",   ",",   "Leaf",  "#Q x",       "é😀",   "x\ty"};

struct Writer {
  std::string_view format;
  WriteOptions options = {};
};

const std::vector<Writer> data_styles{
    {"json"}, {"json", {.is_compact = true}}, {"text"}, {"qa"}, {"qa2"}};
const std::vector<Writer> drawn_styles{
    {"outline"}, {"outline", {.style = Style::ascii}}, {"outline", {.style = Style::indent}}};

std::string random_text(test::Chance& chance, bool allows_tabs) {
  std::string text = chance.among(awkward);
  while (chance.below(3) == 0) text.append(chance.below(2), ' ').append(chance.among(awkward));
  if (!allows_tabs) std::erase(text, '\t');
  return text;
}

Tree random_questions(test::Chance& chance, std::size_t questions, bool allows_tabs = true) {
  Tree tree;
  std::vector<NodeId> leaves{tree.add(random_text(chance, allows_tabs))};
  tree.append(no_node, leaves.front());
  for (std::size_t count = 0; count < questions; ++count) {
    std::swap(leaves[chance.below(leaves.size())], leaves.back());
    const NodeId question = leaves.back();
    leaves.pop_back();
    for (const Branch branch : {Branch::no, Branch::yes}) {
      leaves.push_back(tree.add(random_text(chance, allows_tabs)));
      tree.attach(question, branch, leaves.back());
    }
  }
  return tree;
}

Tree random_plain(test::Chance& chance, Style style) {
  static const std::vector<std::string> more{"| x",    "+-x",   "n: 3", "y: 2", "a:",    "x",
                                             "$ ls",   "a,1",   "(a)",  "[1]",  "a = 1", "```",
                                             "a  # b", "x───y", "---",  "## x"};
  Tree tree("f", Kind::plain);
  for (std::size_t size = 2 + chance.below(7); tree.size() < size;) {
    std::string name = chance.below(2) == 0 ? chance.among(more) : random_text(chance, false);
    if (name.ends_with('?')) name += '.';
    if (style == Style::indent && !tree.empty()) name = "x y";  // Else a bullet or a tag is one.
    const auto parent = tree.empty() ? no_node : static_cast<NodeId>(chance.below(tree.size()));
    tree.append(parent, tree.add(name));
  }
  return tree;
}

/// Whether a drawing with this root is just as well a text of another kind.
bool is_ambiguous(std::string_view root, Style style) {
  if (style != Style::indent) return root.starts_with(style == Style::ascii ? "|-- " : "├── ");
  return root.starts_with("- ") || root.starts_with("1. ") || root.starts_with("#Q") ||
         root == "{" || root == "---" || contains(root, "── ") || contains(root, "|-- ");
}

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  for (Lines lines(text); const auto line = lines.next();) changed.append(*line).append(end);
  return changed;
}

void check_saved_forms(const std::string& clean) {
  const std::string want = outcome(clean);
  const std::string windows = with_line_ends(clean, "\r\n");
  for (const std::string& saved :
       {windows, "\xEF\xBB\xBF" + windows, "\xFF\xFE" + *encode(windows, Encoding::utf16le),
        "\xFE\xFF" + *encode(clean, Encoding::utf16be), with_line_ends(clean, "\r"),
        with_line_ends(clean, " \t\n"), "\n" + with_line_ends(clean, "\n\n"),
        std::string(trim(clean))}) {
    BOOST_TEST(outcome(saved) == want, saved);
  }
  BOOST_TEST(outcome("My tree\n\n" + clean) == "f:1: skipped the title 'My tree'\n" + want);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(round_trip_test)

BOOST_AUTO_TEST_CASE(question_trees_survive_every_format) {
  test::Chance chance(1);
  for (int count = 0; count < 2000; ++count) {
    const Tree data = random_questions(chance, chance.below(6));
    for (const auto& [format, options] : data_styles) {
      const std::string text = written(data, format, options);
      BOOST_TEST_REQUIRE(outcome(text) == shape(data), text);
    }
    const Tree drawn = random_questions(chance, 1 + chance.below(6), false);
    for (const auto& [format, options] : drawn_styles) {
      const std::string text = written(drawn, format, options);
      BOOST_TEST_REQUIRE(outcome(text) == shape(drawn), text);
    }
  }
}

BOOST_AUTO_TEST_CASE(plain_trees_survive_json) {
  test::Chance chance(2);
  for (int count = 0; count < 500; ++count) {
    Tree tree("f", Kind::plain);
    for (std::size_t size = 1 + chance.below(12); tree.size() < size;) {
      const auto parent = static_cast<NodeId>(chance.below(tree.size() + 1));
      const NodeId id = tree.add(random_text(chance, true) + "\n\x01.");
      tree.append(parent == id ? no_node : parent, id);
    }
    const Tree again = test::tree_of(written(tree, "json"));
    BOOST_TEST_REQUIRE(shape(again) == shape(tree));
    BOOST_CHECK(again.kind() == Kind::plain);
  }
}

BOOST_AUTO_TEST_CASE(plain_trees_survive_a_drawing) {
  test::Chance chance(4);
  for (int count = 0; count < 3000; ++count) {
    const WriteOptions& options = chance.among(drawn_styles).options;
    const Tree tree = random_plain(chance, options.style);
    if (is_ambiguous(tree.text(0), options.style)) continue;
    const std::string text = written(tree, "outline", options);
    // Pairs of children that are labelled yes and no are what a question tree is drawn as.
    const bool has_pair = (contains(text, " n: ") || contains(text, " no:")) &&
                          (contains(text, " y: ") || contains(text, " yes:"));
    if (has_pair && test::tree_of(text).kind() == Kind::questions) continue;
    BOOST_TEST_REQUIRE(outcome(text) == shape(tree), text);
  }
}

BOOST_AUTO_TEST_CASE(a_file_cut_at_any_line_is_refused) {
  test::Chance chance(3);
  std::vector<std::string> files{written(test::tree_of("- a\n  - b\n- c"), "json")};
  for (int count = 0; count < 100; ++count) {
    const Tree tree = random_questions(chance, chance.below(8));
    for (const auto& [format, options] : data_styles)
      files.push_back(written(tree, format, options));
  }
  for (const std::string& text : files) {
    for (auto end = text.find('\n'); end + 1 < text.size(); end = text.find('\n', end + 1)) {
      const std::string cut = text.substr(0, end + 1);
      BOOST_TEST_REQUIRE(test::error_of([&] { test::tree_of(cut); }) != "no error", cut);
    }
  }
}

BOOST_AUTO_TEST_CASE(every_format_survives_windows_and_editors) {
  const Tree tree = test::tree_of("Q:Café?\nQ:Hot?\nA:thé\nA:glace\nA:eau\n");
  for (const auto& styles : {data_styles, drawn_styles}) {
    for (const auto& [format, options] : styles) check_saved_forms(written(tree, format, options));
  }
  for (const char* clean : {"Big?\n\tbus\n\tkey\n", "- a\n  - b\n- c\n", "a/b\na/c\n",
                            ".\n├── a\n└── b\n\n1 directory, 2 files\n", "#Q:Big?\nbus\nkey\n"}) {
    check_saved_forms(clean);
  }
}

BOOST_AUTO_TEST_SUITE_END()
