// The entities of HTML, such as &amp; and &#233;.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// What one entity stands for, or itself if it is unknown.
std::string decoded_entity(std::string_view entity);

std::string with_entities_decoded(std::string_view text);

}  // namespace parlor
