#include "check.hpp"
#include "folder.hpp"
#include "parlor/word/lists/lists.hpp"

using namespace parlor;

struct HunspellFiles : test::InFolder {
  test::Warnings warnings;

  /// The words, each followed by a semicolon, or the error.
  std::string words_in(std::string_view aff, std::string_view dic) {
    put("x.aff", aff);
    put("x.dic", dic);
    std::string words;
    const std::string error = test::error_of(
        [&] { words = replace_all(word::read_words("x.dic", warnings.sink()).text(), '\n', ";"); });
    return error == "no error" ? words : error;
  }
};

BOOST_FIXTURE_TEST_SUITE(hunspell_test, HunspellFiles)

BOOST_AUTO_TEST_CASE(the_aff_says_what_the_words_are) {
  const std::vector<std::array<std::string, 3>> cases{
      {"SET ISO8859-2\n", "1 # by us\n\277aba/A\n", "żaba;"},
      {"SET ISO8859-2\n", "1\n\xC3\xA1\n", "ĂĄ;"},
      {"SET ISO8859-7\n", "1\n\xED\xE1\xE9\n", "ναι;"},
      {"SET microsoft-cp1251\n", "1\n\xE4\xE0\n", "да;"},
      {"SET UTF-8\nNEEDAFFIX \xE9\n", "2\né/A\nb/\xE9\n", "é;"},
      {"FORBIDDENWORD F\nNEEDAFFIX N\nONLYINCOMPOUND C\n", "6\na\na/F\nb/AN\nb\nc/C\nd/A\n",
       "b;d;"},
      {"PSEUDOROOT N\n", "3\na/N\nb/A po:N\nc/A\tN\n", "b;c;"},
      {"NEEDAFFIX bc\nFLAG long\n", "2\na/abcd\nb/adbc\n", "a;"},
      {"FLAG num\nNEEDAFFIX 6\n", "3\na/16,66\nb/1,6\nc/06\n", "a;"},
      {"FLAG UTF-8\nNEEDAFFIX é\n", "2\na/è\nb/èé\n", "a;"},
      {"AF 2\nAF AB # 1\nAF AN # 2\nNEEDAFFIX N\n", "3\na/1\nb/2\t1\nc/9\n", "a;c;"},
      {"OCONV 2\nOCONV ĳ ij\nOCONV Ĳ IJ\n", "2\nvrĳ\nĲs\n", "vrij;IJs;"},
      {"OCONV 4\nOCONV a 1\nOCONV ab 2\nOCONV _c 3\nOCONV c_ 4\n", "1\ncabcac\n", "32c14;"},
      {"", "3\nAC\\/DC/X\nice cream  po:noun\n\tA notice\nf:s\n", "AC/DC;ice cream;f:s;"},
  };
  for (const auto& [aff, dic, wanted] : cases) {
    BOOST_TEST(words_in(aff, dic) == wanted);
    BOOST_TEST(words_in("\xEF\xBB\xBF" + replace_all(aff, '\n', "\r\n"),
                        "\xEF\xBB\xBF" + replace_all(dic, '\n', "\r\n")) == wanted);
  }
  BOOST_TEST(warnings.text == "");
}

BOOST_AUTO_TEST_CASE(trouble_is_told_with_its_place) {
  BOOST_TEST(words_in("#\nSET Runic\n", "1\na\n").starts_with("x.aff:2: iconv does not know"));
  BOOST_TEST(words_in("SET ISO8859-7\n", "2\na\n\xFF\n").starts_with("x.dic:3: this is not"));
  BOOST_TEST(words_in("OCONV 1\nOCONV a\n", "1\na\n") == "x.aff:2: OCONV needs two spellings");
  BOOST_TEST(words_in("", "2\ncaf\xE9\nth\xE9\n") == "café;thé;");
  BOOST_TEST(warnings.text.starts_with("x.dic:2: "));
  BOOST_TEST(count_byte(warnings.text, '\n') == 1U);
}

BOOST_AUTO_TEST_CASE(the_count_may_have_a_comment_without_an_aff) {
  BOOST_TEST(word::read_list({"f.dic", "1 # by us\ncat/S\n"}).entries.text() == "cat\n");
}

BOOST_AUTO_TEST_SUITE_END()
