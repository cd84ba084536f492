#include "parlor/word/hangul.hpp"

#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::word {
namespace {

// The letters that stand alone, in the order of Unicode's conjoining ones.
constexpr char32_t first_initial = 0x1100;
constexpr std::u32string_view initials = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr char32_t first_vowel = 0x1161;
constexpr std::u32string_view vowels = U"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
constexpr char32_t first_final = 0x11A8;
constexpr std::u32string_view finals = U"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

// The letters that take two keys, and those keys.
constexpr std::u32string_view compounds = U"ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";
constexpr std::u32string_view first_keys = U"ㅗㅗㅗㅜㅜㅜㅡㄱㄴㄴㄹㄹㄹㄹㄹㄹㄹㅂ";
constexpr std::u32string_view second_keys = U"ㅏㅐㅣㅓㅔㅣㅣㅅㅈㅎㄱㅁㅂㅅㅌㅍㅎㅅ";

void append_keys(std::string& keys, char32_t jamo) {
  if (jamo - first_initial < initials.size()) jamo = initials[jamo - first_initial];
  if (jamo - first_vowel < vowels.size()) jamo = vowels[jamo - first_vowel];
  if (jamo - first_final < finals.size()) jamo = finals[jamo - first_final];
  const std::size_t compound = compounds.find(jamo);
  if (compound == compounds.npos) return append_utf8(keys, jamo);
  append_utf8(keys, first_keys[compound]);
  append_utf8(keys, second_keys[compound]);
}

}  // namespace

std::string jamo_of(std::string_view text) {
  std::string keys;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (c < U'가' || c > U'힣') {
      append_keys(keys, c);
      continue;
    }
    for (const char32_t jamo : decomposed(to_utf8({&c, 1}))) append_keys(keys, jamo);
  }
  return keys;
}

}  // namespace parlor::word
