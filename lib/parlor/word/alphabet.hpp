// Which letters count as the same.
#pragma once

#include <array>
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
};

/// The known languages, English first.
const std::vector<Language>& languages();

/// Tells which letter a grapheme cluster is.
class Alphabet {
 public:
  /// Throws if `language` is not among `languages()`.
  explicit Alphabet(std::string_view language = "en", Accents accents = Accents::fold);

  Letter letter_of(std::string_view cluster) const;

  /// The letters of `text`, without whatever else it holds.
  std::vector<Letter> letters_of(std::string_view text) const;

 private:
  std::u32string lower(std::string_view cluster) const;
  std::u32string without_accents(std::u32string letter) const;

  Language language_;
  Accents accents_;
};

}  // namespace parlor::word
