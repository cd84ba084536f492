#include "parlor/word/classroom/dictionary_order.hpp"

#include <map>

#include "parlor/text/unicode.hpp"

namespace parlor::word {
namespace {

/// Runs of letters with spaces between; the rest of a run come straight after its first.
std::u32string own_places(std::string_view language) {
  static const std::map<std::string_view, std::u32string_view> runs{
      {"cs", U"cč rř sš zž"},
      {"da", U"zæøå"},
      {"es", U"nñ"},
      {"fi", U"zåäö"},
      {"et", U"sšzž wõäöü"},
      {"hr", U"cčć dđ sš zž"},
      {"hu", U"oöő uüű"},
      {"is", U"aá dð eé ií oó uú yý zþæö"},
      {"lt", U"cč sš zž"},
      {"lv", U"cč gģ kķ lļ nņ sš zž"},
      {"sk", U"aä cč oô sš zž"},
      {"sl", U"cč sš zž"},
      {"no", U"zæøå"},
      {"pl", U"aą cć eę lł nń oó sś zźż"},
      {"ro", U"aăâ iî sș tț"},
      {"sv", U"zåäö"},
      {"tr", U"cç gğ hı oö sş uü"},
      {"vi", U"aăâ dđ eê oôơ uư"}};
  const auto own = runs.find(language);
  return U" гґ еє иіїй " + std::u32string(own == runs.end() ? U"" : own->second);
}

/// The plain letters under which a letter is filed.
std::u32string filed_under(char32_t letter) {
  static const std::map<char32_t, std::u32string_view> undecomposed{
      {U'ß', U"ss"}, {U'æ', U"ae"}, {U'œ', U"oe"}, {U'ø', U"o"},
      {U'ł', U"l"},  {U'đ', U"d"},  {U'ħ', U"h"},  {U'ı', U"i"}};
  if (const auto plain = undecomposed.find(letter); plain != undecomposed.end())
    return std::u32string(plain->second);
  if (letter >= U'가' && letter <= U'힣') return {letter};
  if (letter >= U'ァ' && letter <= U'ヶ') letter -= U'ァ' - U'ぁ';
  return {fold_case(base_of(letter))};
}

}  // namespace

std::u32string dictionary_key(std::string_view text, std::string_view language) {
  const std::u32string places = own_places(language);
  // Pairs of a plain letter and how many places after it this one comes.
  std::u32string key;
  for (const char32_t written : compose(text)) {
    const char32_t c = language == "tr" && written == 'I' ? U'ı' : fold_case(written);
    if (c == ' ' || (c >= '0' && c <= '9')) {
      key += {c, U'\0'};
    } else if (const std::size_t at = places.find(c); at != places.npos) {
      const std::size_t first = places.rfind(' ', at) + 1;
      key += {places[first], static_cast<char32_t>(at - first)};
    } else if (is_letter(c)) {
      for (const char32_t plain : filed_under(c)) key += {plain, U'\0'};
    }
  }
  return key;
}

}  // namespace parlor::word
