// Which letters count as the same.
#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::word {

/// A letter in the one spelling that all its equals share; empty for what is no letter.
using Letter = std::string;

enum class Accents { fold, exact };
inline constexpr std::array<std::string_view, 2> accents_names{"fold", "exact"};

struct Language {
  std::string_view code;
  /// Lower-case letters that stay apart from their unaccented forms.
  std::u32string_view own_letters = {};
  /// Whether the lower case of I is ı.
  bool has_dotless_i = false;
  /// Pairs of a letter and the one that it counts as.
  std::u32string_view same = {};
  /// Pairs of the first and the last of a range of marks that do not matter.
  std::u32string_view idle_marks = {};
  /// Whether katakana count as hiragana.
  bool has_kana = false;
  /// Whether a Hangul syllable is a slot for each key that types it.
  bool has_jamo = false;
};

/// The known languages, English first.
const std::vector<Language>& languages();

/// Tells which letter a grapheme cluster is.
class Alphabet {
 public:
  /// Throws if `language` is not among `languages()`.
  explicit Alphabet(std::string_view language = "en", Accents accents = Accents::fold);

  /// Keeps these letters apart too, as a language does its own.
  void keep_apart(std::string_view letters);

  /// Makes these words visible in every secret. Commas or spaces separate them, and each may end
  /// in an apostrophe or a hyphen; throws if one holds anything else that is no letter.
  void show(std::string_view words);

  bool shows_words() const { return !shown_.empty(); }

  /// Whether a run of letters is such a word, in any case but with the same accents.
  bool shows(std::string_view word) const { return shown_.contains(lower_word(word)); }

  /// `text` with a cluster for each slot, which changes only Korean.
  std::string spelled_out(std::string_view text) const;

  Letter letter_of(std::string_view cluster) const;

  /// The letters of `text`, without whatever else it holds.
  std::vector<Letter> letters_of(std::string_view text) const;

 private:
  std::u32string lower(std::string_view cluster) const;
  std::u32string lower_word(std::string_view word) const;
  std::u32string without_idle_marks(std::u32string letter) const;
  char32_t usual_form(char32_t letter) const;
  std::u32string without_accents(std::u32string letter) const;

  Language language_;
  Accents accents_;
  std::vector<std::u32string> kept_apart_;
  std::set<std::u32string> shown_;
};

}  // namespace parlor::word
