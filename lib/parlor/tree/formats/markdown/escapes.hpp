// Keeps a name text in Markdown.
//
// Other people's files are read with their markup as it was typed, backslashes and all. So a list
// that needed escapes says so in a comment, which no page shows, and only then are they undone.
#pragma once

#include <string>
#include <string_view>

namespace parlor::tree::markdown {

/// The first line of such a list.
inline constexpr std::string_view escapes_mark = "<!-- treeprint: names are escaped -->";

/// `name` as the text of a list item, on one line.
std::string escaped(std::string_view name);

/// The name that `escaped` gave this text for.
std::string unescaped(std::string_view text);

}  // namespace parlor::tree::markdown
