// What the Unicode tables know: grapheme clusters, letters, case and normal forms.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Takes the first grapheme cluster off `text`, which must not be empty.
std::string_view take_cluster(std::string_view& text);

/// Whether a code point never shares a cluster with another of which this is true.
bool stands_alone(char32_t code_point);

/// Whether a code point is a letter of some script, and no emoji.
bool is_letter(char32_t code_point);

/// Whether a code point only steers rendering, as joiners and variation selectors do.
bool is_ignorable(char32_t code_point);

/// The one code point that stands for all cases of this one: ς is σ, but ß stays ß and ı stays ı.
char32_t fold_case(char32_t code_point);

/// The composed normal form (NFC) of `text`.
std::u32string compose(std::string_view text);

/// The decomposed normal form (NFD) of `text`.
std::u32string decomposed(std::string_view text);

/// The one code point of which this is a variant, as a full-width letter is; or else itself.
char32_t plain_form_of(char32_t code_point);

/// The columns that a terminal gives to a grapheme cluster.
std::size_t columns_of(std::string_view cluster);

bool is_upper_case(char32_t code_point);

/// What is left of a code point without the marks that it decomposes into.
char32_t base_of(char32_t code_point);

/// A key that is equal for texts that differ only in case or normal form.
std::string caseless(std::string_view text);

}  // namespace parlor
