// The escape sequences that programs write for a terminal, and that end up in pipes and logs.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Whether `text` holds a sequence that `without_colors` drops.
bool has_colors(std::string_view text);

/// Drops what only changes the look of text: colours, the "erase to the end of the line" that grep
/// adds to them, and the targets of hyperlinks. Any other escape stays, and so does every line.
std::string without_colors(std::string_view text);

}  // namespace parlor
