#include "parlor/text/encoding.hpp"
#include "parlor/tree/shape.hpp"
#include "parlor/tree/tree_file.hpp"
#include "trees.hpp"

using namespace parlor;
using namespace parlor::tree;

namespace {

/// The bytes after the guess at `path` is taught, or the refusal.
std::string taught(const std::string& bytes, std::string_view path = "n",
                   const std::string& thing = "ant", const ReadOptions& options = {}) {
  std::string result;
  std::string error = test::error_of([&] {
    const TreeFile file(Document("f", bytes), nullptr, options);
    Lesson lesson = lesson_at(file.tree(), find_node(file.tree(), path));
    lesson.thing = thing;
    lesson.question = "Alive?";
    result = file.taught(lesson).document().bytes();
  });
  return error == "no error" ? result : error;
}

struct Case {
  std::string before;
  std::string after;
  std::string_view path = "n";
};

const std::vector<Case> dialects{
    {"Q: Big?\n  YG: bus\n  NG: clé\n",
     "Q: Big?\n  YG: bus\n  NQ: Alive?\n    YG: ant\n    NG: clé\n"},
    {"q:Big?\n\tng:clé \n\tyg:bus", "q:Big?\n\tnq:Alive?\n\t\tng:clé\n\t\tyg:ant \n\tyg:bus"},
    {"G: clé\n", "Q: Alive?\n    YG: ant\n    NG: clé\n", ""},
    {"Mine\n\nQ:Big?\n// x\nA:bus\nA:clé", "Mine\n\nQ:Big?\n// x\nA:bus\nQ:Alive?\nA:ant\nA:clé"},
    {"A:clé\n", "Q:Alive?\nA:ant\nA:clé\n", ""},
    {"Q\tBig?\nA\tbus\nA\tclé\n", "Q\tBig?\nA\tbus\nQ\tAlive?\nA\tant\nA\tclé\n"},
    {"#Q Big?\n#A bus\n#A clé\n", "#Q Big?\n#A bus\n#Q Alive?\n#A ant\n#A clé\n"},
    {"#Q:Big?\nbus\nclé\n", "#Q:Big?\nbus\n#Q:Alive?\nant\nclé\n"},
    {"Q:\nBig?\nA:\nbus\nA:\nclé\n", "Q:\nBig?\nA:\nbus\nQ:\nAlive?\nA:\nant\nA:\nclé\n"},
    {"Internal Node\nBig?\n Leaf\n bus\n Leaf\n clé\n",
     "Internal Node\nBig?\n Leaf\n bus\n Internal Node\n Alive?\n  Leaf\n  ant\n  Leaf\n  clé\n"},
    {R"("clé")", R"({"Q": "Alive?", "Y": "ant", "N": "clé"})", ""},
    {R"({"id":7,"no":"clé","text":"Big?","yes":"bus"})",
     R"({"id":7,"no":{"no":"clé","text":"Alive?","yes":"ant"},"text":"Big?","yes":"bus"})"},
    {"var t = { Q: 'Big?', /* c */ Y: 'bus', N: 'clé', };",
     "var t = { Q: 'Big?', /* c */ Y: 'bus', N: { Q: 'Alive?', Y: 'ant', N: 'clé' }, };"},
    {"{\n  \"Q\": \"Big?\",\n  \"Y\": \"bus\",\n  \"N\": \"clé\"\n}\n",
     "{\n  \"Q\": \"Big?\",\n  \"Y\": \"bus\",\n  \"N\": {\n    \"Q\": \"Alive?\",\n"
     "    \"Y\": \"ant\",\n    \"N\": \"clé\"\n  }\n}\n"},
    {"{\n\tq:\"Big?\",\n\ty:\"bus\",\n\tn:{\n\t\tid:1,\n\t\tguess:\"clé\",\n\t\ty:null\n\t}\n}",
     "{\n\tq:\"Big?\",\n\ty:\"bus\",\n\tn:{\n\t\tq:\"Alive?\",\n"
     "\t\ty:{\n\t\t\tguess:\"ant\",\n\t\t\ty:null\n\t\t},\n"
     "\t\tn:{\n\t\t\tid:1,\n\t\t\tguess:\"clé\",\n\t\t\ty:null\n\t\t}\n\t}\n}"},
};

}  // namespace

BOOST_AUTO_TEST_SUITE(lesson_test)

BOOST_AUTO_TEST_CASE(every_dialect_keeps_its_spelling_encoding_and_line_ends) {
  const std::vector<std::pair<std::string, Encoding>> encodings{{"", Encoding::utf8},
                                                                {"\xEF\xBB\xBF", Encoding::utf8},
                                                                {"\xFF\xFE", Encoding::utf16le},
                                                                {"\xFE\xFF", Encoding::utf16be},
                                                                {"", Encoding::windows1252}};
  for (const Case& dialect : dialects) {
    for (const auto& encoding : encodings) {
      for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
        const auto saved = [&](const std::string& text) {
          return encoding.first + *encode(replace_all(text, '\n', line_end), encoding.second);
        };
        BOOST_TEST(taught(saved(dialect.before), dialect.path) == saved(dialect.after));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_order_of_branches_is_the_files) {
  BOOST_TEST(taught("Q:Big?\nA:key\nA:bus\n", "n", "ant", {Branch::no}) ==
             "Q:Big?\nQ:Alive?\nA:key\nA:ant\nA:bus\n");
  BOOST_TEST(taught("{text:'Big?',left:'key',right:'bus'}", "n", "it's", {Branch::no}) ==
             R"({text:'Big?',left:{text:'Alive?',left:'key',right:'it\'s'},right:'bus'})");
}

BOOST_AUTO_TEST_CASE(an_outline_becomes_text) {
  BOOST_TEST(taught("Big?\n  bus\n  key\n") ==
             "Q: Big?\n    YG: bus\n    NQ: Alive?\n        YG: ant\n        NG: key\n");
}

BOOST_AUTO_TEST_CASE(a_lesson_that_would_not_read_back_is_refused) {
  const std::string file = "#Q:Big?\nbus\nkey?\n";
  BOOST_TEST(taught(file, "n", " ") == "the thing cannot be empty");
  BOOST_TEST(taught(file, "n", "a\tb") == "the thing 'a\\tb' has a control character");
  BOOST_TEST(taught(file, "n", "KEY") == "'KEY' is the wrong guess itself");
  for (const std::string thing : {"#Q:x", "#A: x", "// x"}) {
    BOOST_TEST(taught(file, "n", thing) ==
               "f: the lesson would not read back, since a text looks like the file's own tags");
  }
  for (const std::string thing : {"蟻", "Ã©"}) {
    BOOST_TEST(taught("Q:Tr\xE8s?\nA:bus\nA:key\n", "n", thing) ==
               "f: the file is in Windows-1252, which cannot hold the new text; save it as UTF-8");
  }
}

BOOST_AUTO_TEST_CASE(a_lesson_follows_a_guess_that_has_moved_down) {
  const Lesson lesson{"n", "key", "cup", "Hollow?", Branch::no};
  const auto learned = [&](const std::string& text) {
    return test::shape(with_lesson(test::tree_of(text), lesson));
  };
  BOOST_TEST(learned("Q:Big?\nA:key\nQ:Alive?\nA:ant\nA:key") ==
             "Big?(key,Alive?(ant,Hollow?(key,cup)))");
  BOOST_TEST(test::error_of([&] { learned("Q:Big?\nA:key\nA:ant"); }) ==
             "f: the guess 'key' is no longer there");
}

BOOST_AUTO_TEST_CASE(a_known_thing_names_the_answer_that_led_away) {
  const Tree tree = test::tree_of("Q:Big?\nA:a bus?\nQ:Alive?\nA:ant\nA:key");
  BOOST_TEST(path_to(tree, *find_wrong_turn(tree, {"nn", "key", "Bus"})) == "n");
  BOOST_TEST(path_to(tree, *find_wrong_turn(tree, {"nn", "key", "an ant"})) == "nn");
  BOOST_TEST(!find_wrong_turn(tree, {"nn", "key", "cup"}));
}

BOOST_AUTO_TEST_CASE(each_text_is_recognised_and_read_once) {
  static const tree::Format& qa = tree::format_named("qa");
  static std::string calls;
  tree::Format counted = qa;
  counted.probe = nullptr;
  counted.is_marked = [](const tree::Source& source) {
    calls += "recognise ";
    return qa.is_marked(source);
  };
  counted.read = [](const tree::Source& source, const tree::ReadOptions& options) {
    calls += "read ";
    return qa.read(source, options);
  };
  const tree::TreeFile file(Document("f", "Q:Big?\nA:bus\nA:key\n"), &counted);
  BOOST_TEST(file.keeps_format());
  BOOST_TEST(std::exchange(calls, "") == "recognise read ");
  file.taught({"n", "key", "ant", "Alive?"});
  BOOST_TEST(calls == "recognise read ");
}

BOOST_AUTO_TEST_SUITE_END()
