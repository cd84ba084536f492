// Texts that look like one format and are another.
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

BOOST_AUTO_TEST_SUITE_END()
