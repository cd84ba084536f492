// Texts that look like one format and are another.
#include "parlor/tree/recognition/arbiter.hpp"
#include "trees.hpp"

using namespace parlor;

namespace {

struct NearMiss {
  std::string_view format;
  std::string text;
  std::string name = "f";
};

const std::string some_paths = "src/a.c\nsrc/b.c\ndoc/c.md\n";

const std::vector<NearMiss> near_misses{
    {"paths", "- notes.txt\n" + some_paths},
    {"paths", some_paths + " x\n"},
    {"paths", "G:\\a\n" + some_paths},
    {"paths", "G:\\a\nG:\\b\n"},
    {"paths", "{{name}}/a\n" + some_paths},
    {"paths", "{{name}}/a\n{{name}}/b\n{{name}}/c\n"},
    {"paths", "<!-- toc -->\n" + some_paths},
    {"paths", "<new>/a\n" + some_paths},
    {"paths", "(auth)/login.tsx\n(auth)/signup.tsx\n[id]/page.tsx\n"},
    {"paths", "[id]/page.tsx\n[id]/layout.tsx\n"},
    {"paths", "## a\n" + some_paths},
    {"paths", "---\n" + some_paths},
    {"paths", "digraph\n" + some_paths},
    {"paths", some_paths + "(a b c)\n"},
    {"paths", some_paths + "<a><b/><c/></a>\n"},
    {"paths", "parent\nid\nname\n"},
    {"paths", "01 intro.md\n02 use.md\n"},
    {"paths", "  12 a/b\n 130 a/c\n"},
    {"outline", "src/\n  a.c\nlib/\ndoc/\n"},
    {"outline", "app v0.1.0 (/home/me/app)\n"},
    {"outline", "src/main\n  a.c\n"},
    {"outline", "a/b\n├── a/b/c\n└── a/b/d\n"},
    {"outline", "- fruit: fig\n- bread: rye\n"},
    {"outline", "Big?\n  yes: bus\n  no: key\n"},
    {"outline", "[INFO] a\n[INFO] +- b\n[INFO] \\- c\n"},
    {"outline", "(root)\n├── a\n└── b\n"},
    {"outline", "a\n  b\n", "plain.md"},
    {"qa", "Q:and/or?\nA:either/or\nA:to/fro\n"},
    {"qa", "# Homework\n\n```\nQ:Big?\nA:bus\nA:key\n```\n"},
    {"qa", "# Homework\n\n```\nQ:Big?\nA:bus\nA:key\n```\n", "tree.md"},
    {"qa", "#Q Big?\n#A bus\n#A key\n"},
    {"json", "```json\n{\"Q\":\"Big?\",\"Y\":\"bus\",\"N\":\"key\"}\n```\n", "tree.md"},
    {"json", "{\n\"a\": \"x/y\",\n\"b\": \"x/z\",\n\"c\": \"x/w\"\n}\n"},
    {"json", "[1, 2, 3]\n"},
    {"yaml", "---\na: x/y\nb: x/z\nc: x/w\n"},
    {"yaml", "question: Big?\nyes: bus\nno: key\n"},
    {"yaml", "- name: a\n  age: 1\n- name: b\n"},
    {"xml", "<a>\n<b>x</b>\n<c>y</c>\n</a>\n"},
    {"markdown", "# Tool\n\n## Use\n\nProse.\n"},
    {"org", "* a\n** b\n"},
    {"table", "name,parent,Flies?\nhen,yes,no\nowl,no,yes\n"},
    {"table", "name,parent,Flies?\nhen,1,0\nowl,0,1\n", "things.csv"},
    {"parents", "id,parent,active\n1,,yes\n2,1,no\n3,1,yes\n"},
    {"parents", "id,parent\na/b,\na/c,a/b\n", "tree.csv"},
    {"paths", "a/b\nc/d\n- old/e\n- old/f\nf/g\n"},
    {"paths", "| a/b\n+-c/d\n" + some_paths},
    {"paths", "A\tsrc/a.c\nA\tb.c\n"},
    {"paths", " M a.c\n M b.c\n"},
    {"paths", "a: 1\nb: 2\n"},
    {"qa", "A\tcat\n"},
    {"qa2", "Q:\n  Big?\nA:\n  bus\nA:\n  key\n"},
    {"text", "Q: Big?\nYG: bus\nNG: key\n", "taught.yml"},
    {"outline", "a:\n  input: x\n"},
    {"outline", "a v0.1.0 (/w/a)\nb v0.1.0 (/w/b)\n"},
    {"outline", "[user]\n\tname = Kim Lee\n"},
    {"toml", "## About\n[package]\n## More\nname = \"a/b\"\n"},
    {"yaml", "--- {a: 1}\n"},
    {"xml", "<a>\n  hi</a>\n"},
    {"newick", "(a,b);\n"},
    {"sexp", "(a b (c d))\n"},
};

}  // namespace

BOOST_AUTO_TEST_SUITE(recognize_test)

BOOST_AUTO_TEST_CASE(near_misses_are_told_apart_however_they_were_saved) {
  for (const auto& [format, text, name] : near_misses) {
    for (const std::string& saved :
         {text, "\xEF\xBB\xBF" + replace_all(text, '\n', "\r\n"), "\n\n" + text + "\n \n"}) {
      const Document document(name, saved);
      BOOST_TEST_INFO(name << ":\n" << saved);
      BOOST_TEST(tree::recognize(document, nullptr, {}).format->name == format);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_order_of_the_formats_changes_nothing) {
  std::vector<const tree::Format*> formats(tree::formats().begin(), tree::formats().end());
  const auto verdict_on = [&](const std::string& name, const std::string& text) {
    test::Warnings warnings;
    const tree::Verdict verdict = tree::arbitrate({name, text}, formats, {.warn = warnings.sink()});
    std::string all = warnings.text + std::string(verdict.body.text);
    for (const auto& [format, claim] : verdict.candidates)
      all.append(format->name).append(claim.reason);
    return all;
  };
  test::Chance chance(1);
  for (int round = 0; round < 600; ++round) {
    const NearMiss& top = chance.among(near_misses);
    const std::string text = top.text + (round % 2 == 0 ? "" : chance.among(near_misses).text);
    const std::string before = verdict_on(top.name, text);
    for (std::size_t at = 1; at < formats.size(); ++at)
      std::swap(formats[at], formats[chance.below(at + 1)]);
    BOOST_TEST_REQUIRE(verdict_on(top.name, text) == before);
  }
}

BOOST_AUTO_TEST_CASE(text_that_is_no_tree_gets_one_warning) {
  for (const char* text : {
           "Filesystem     1K-blocks Mounted on\n/dev/vda1       20000000 /\n",
           "    PID TTY          TIME CMD\n      1 ?        0:00 init\n1234567 ?        0:00 sh\n",
           "Desired=Unknown/Install\n| Status=Not/Inst\n||/ Name  Version\nii  adduser  3.134\n",
           "It was a dark and stormy night, and the\nrain fell in torrents on the roofs.\n",
           "/                  Group\n/run/a             Dataset {10, 20}\n",
           "c0 12 src/a.c\nf1 7 src/b.c\n",
           "[server]\nport = 80\nip = 08\n",
           "a,b,c\n4,5,6\n",
           "* main\n  next\n",
       }) {
    const std::string result = test::outcome(text);
    BOOST_TEST(result.starts_with("f: read as "), result);
    BOOST_TEST(std::ranges::count(result, '\n') == 1, result);
  }
  for (const char* text :
       {"a.txt\nmy notes\n", "01 - The Long and Winding Road - Live.mp3\n",
        "2023 Photos/a\n2024 Photos/b\n", "The Lord of the Rings\nGone with the Wind\n",
        "Doe, Jo.pdf\nRoe, Al.pdf\n", "https://a/b\nhttps://a/c\n"}) {
    BOOST_TEST(test::outcome(text).starts_with(".["), text);
  }
}

BOOST_AUTO_TEST_CASE(a_tie_is_said_unless_the_format_was_named) {
  const std::string text = "## a\n\n## b\n* c\n** d\n";
  BOOST_TEST(test::outcome(text).starts_with("f: read as markdown, but it could as well be org"));
  test::Warnings warnings;
  tree::read_tree({"f", text}, &tree::format_named("org"), {.warn = warnings.sink()});
  tree::read_tree({"f", "Mine\n Q:Big?\n A:bus"}, &tree::drawing_format(),
                  {.warn = warnings.sink()});
  BOOST_TEST(warnings.text == "");
}

BOOST_AUTO_TEST_SUITE_END()
