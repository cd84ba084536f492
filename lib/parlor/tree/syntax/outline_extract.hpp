// Takes a drawing out of what programs and people put around it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::tree::outline {

/// The whole lines at the start of `text` that are enough to recognise it by.
std::string_view head_of(std::string_view text);

/// Whether it is a drawing in colour, under the banner of Windows, or behind a prefix like
/// "[INFO]".
bool is_framed(std::string_view text);

/// The drawing alone, with its guides at the left and each line at its old number; nothing if that
/// is `text` as it stands.
std::optional<std::string> extract_drawing(std::string_view text);

}  // namespace parlor::tree::outline
