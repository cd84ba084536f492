// Keeps a user's text text, wherever it is written.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Whether `text` is UTF-8 and free of control characters.
bool is_printable(std::string_view text);

/// `text` with each control character, or byte that is not UTF-8, shown as \n, \t or \x1b.
std::string printable(std::string_view text);

/// `text` with U+202D and U+202E, which make a terminal reorder what follows, spelled as in JSON.
std::string without_overrides(std::string_view text);

/// `text` between single quotes for a message, cut short if it is long.
std::string quote(std::string_view text);

/// `text` as a JSON string, quotes included.
std::string json_string(std::string_view text);

/// `text` as one word for a POSIX shell.
std::string shell_word(std::string_view text);

}  // namespace parlor
