#include "parlor/word/alphabet.hpp"

#include <algorithm>

#include "parlor/io/error.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::word {
namespace {

// Unicode calls it a letter, but people type it as an apostrophe.
constexpr char32_t modifier_apostrophe = U'\u02BC';

// Letters that look accented, although Unicode gives them no decomposition.
constexpr std::u32string_view stroked = U"øłđħŧı";
constexpr std::u32string_view unstroked = U"oldhti";

constexpr bool is_latin_or_greek(char32_t c) {
  return c < 0x400 || (c >= 0x1E00 && c < 0x2000) || (c >= 0x2C60 && c < 0x2C80) ||
         (c >= 0xA720 && c < 0xA800);
}

Language find_language(std::string_view code) {
  const auto found = std::ranges::find(languages(), code, &Language::code);
  if (found == languages().end()) throw Error("unknown language {}", quote(code));
  return *found;
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> known{
      {"en"},
      {"da", U"æøå"},
      {"de", U"äöü"},
      {"el"},
      {"es", U"ñ"},
      {"fi", U"åäö"},
      {"fr"},
      {"it"},
      {"nl"},
      {"no", U"æøå"},
      {"pl", U"ąćęłńóśźż"},
      {"pt"},
      {"ru"},
      {"sv", U"åäö"},
      {"tr", U"çğıöşü", true},
  };
  return known;
}

Alphabet::Alphabet(std::string_view language, Accents accents)
    : language_(find_language(language)), accents_(accents) {}

Letter Alphabet::letter_of(std::string_view cluster) const {
  if (cluster.size() == 1 && cluster != "I") {
    return is_ascii_letter(cluster.front()) ? Letter(1, ascii_lower(cluster.front())) : Letter();
  }
  const char32_t first = cluster.empty() ? 0 : first_code_point(cluster).value;
  if (!is_letter(first) || first == modifier_apostrophe) return {};
  return to_utf8(accents_ == Accents::fold ? without_accents(lower(cluster)) : lower(cluster));
}

std::vector<Letter> Alphabet::letters_of(std::string_view text) const {
  std::vector<Letter> letters;
  while (!text.empty()) {
    Letter letter = letter_of(take_cluster(text));
    if (!letter.empty()) letters.push_back(std::move(letter));
  }
  return letters;
}

std::u32string Alphabet::lower(std::string_view cluster) const {
  std::u32string letter = compose(cluster);
  // Unicode lowers İ to i, but outside Turkish its dot is an accent like any other.
  if (letter == U"İ" && accents_ == Accents::exact && !language_.has_dotless_i) return U"i\u0307";
  for (char32_t& c : letter) c = language_.has_dotless_i && c == 'I' ? U'ı' : fold_case(c);
  letter.erase(std::remove_if(letter.begin() + 1, letter.end(), is_ignorable), letter.end());
  // Some letters have a composed form in lower case only, as ǰ has.
  return letter.size() > 1 ? compose(to_utf8(letter)) : letter;
}

std::u32string Alphabet::without_accents(std::u32string letter) const {
  const auto is_own = [&](char32_t c) {
    return language_.own_letters.find(c) != std::u32string_view::npos;
  };
  if (letter == U"ё") return U"е";
  if (!is_latin_or_greek(letter.front())) return letter;
  const char32_t base = is_own(letter.front()) ? letter.front() : base_of(letter.front());
  const auto stroke = stroked.find(base);
  return {stroke == std::u32string_view::npos || is_own(base) ? base : unstroked[stroke]};
}

}  // namespace parlor::word
