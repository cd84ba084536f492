#include "parlor/tree/guide/foreign.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "parlor/io/phrasebook.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::tree {
namespace {

struct ForeignWord {
  std::string key;
  std::string_view spelling;
  std::string_view language;
  Grade grade;
};

std::vector<ForeignWord> read_foreign_words() {
  constexpr std::array<std::pair<std::string_view, Grade>, 5> lists{
      {{"@yes", 100}, {"@no", 0}, {"@probably", 75}, {"@probably not", 25}, {"@maybe", 50}}};
  std::vector<ForeignWord> found;
  for (const std::string_view code : Phrasebook::codes()) {
    const Phrasebook language(code);
    for (const auto& [list, grade] : lists) {
      for (const std::string_view word : language.words(list)) {
        if (word.size() > 1 && word != "no") found.push_back({caseless(word), word, code, grade});
      }
    }
  }
  return found;
}

const std::vector<ForeignWord>& foreign_words() {
  static const std::vector<ForeignWord> words = read_foreign_words();
  return words;
}

const ForeignWord* find_foreign(std::string_view word) {
  // Most cells are numbers or long texts, and those need no language's file.
  constexpr std::size_t longest = 24;
  if (word.size() < 2 || word.size() > longest || is_digit(word.front())) return nullptr;
  const auto found = std::ranges::find(foreign_words(), caseless(word), &ForeignWord::key);
  return found == foreign_words().end() ? nullptr : &*found;
}

}  // namespace

std::optional<Grade> foreign_grade(std::string_view word) {
  const ForeignWord* found = find_foreign(word);
  return found != nullptr ? std::optional(found->grade) : std::nullopt;
}

std::optional<std::string> foreign_word(Grade grade, std::string_view like) {
  const ForeignWord* example = find_foreign(like);
  if (example == nullptr) return std::nullopt;
  const auto found = std::ranges::find_if(foreign_words(), [&](const ForeignWord& word) {
    return word.language == example->language && word.grade == grade;
  });
  std::string word(found == foreign_words().end() ? "no" : found->spelling);
  const auto is_capital = [](char c) { return c != ascii_lower(c); };
  const auto capital = [](char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  };
  if (is_capital(like.front())) word.front() = capital(word.front());
  if (is_capital(like.back()) && is_ascii(word))
    std::ranges::transform(word, word.begin(), capital);
  return word;
}

}  // namespace parlor::tree
