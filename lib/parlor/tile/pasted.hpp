// Tiles as people paste them from other programs and from the web.
#pragma once

#include <string>
#include <string_view>

namespace parlor::tile {

/// `text` with full-width letters, digits and spaces as ASCII.
std::string narrowed(std::string_view text);

/// `text` as `parse_tiles` reads it. It may have capitals, kanji or each suit before its ranks, or
/// be a JSON array, a line of --json or a tenhou.net address.
std::string plain_tiles(std::string_view text);

/// Whether it is only ranks, suit letters and spaces, and so needs no `plain_tiles`.
bool is_plainly_written(std::string_view text);

/// Whether plain tiles are written as ids.
bool are_ids(std::string_view tiles);

}  // namespace parlor::tile
