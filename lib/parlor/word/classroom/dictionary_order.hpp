// Alphabetical order as a person expects it, the same on every machine.
#pragma once

#include <string>
#include <string_view>

namespace parlor::word {

/// A key to sort by, word by word. Case, accents and punctuation do not count, but a letter with a
/// place of its own in the language's alphabet, such as the Spanish ñ, has that place.
std::u32string dictionary_key(std::string_view text, std::string_view language);

}  // namespace parlor::word
