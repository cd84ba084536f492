// Terminal colours.
#pragma once

#include <string>
#include <string_view>

namespace parlor::color {

inline constexpr std::string_view reset = "\x1b[0m";
inline constexpr std::string_view bold = "\x1b[1m";
inline constexpr std::string_view dim = "\x1b[2m";
inline constexpr std::string_view reverse = "\x1b[7m";
inline constexpr std::string_view red = "\x1b[31m";
inline constexpr std::string_view green = "\x1b[32m";
inline constexpr std::string_view yellow = "\x1b[33m";
inline constexpr std::string_view blue = "\x1b[34m";
inline constexpr std::string_view magenta = "\x1b[35m";
inline constexpr std::string_view cyan = "\x1b[36m";

/// Colours texts, or leaves them alone.
struct Painter {
  bool enabled = false;

  std::string operator()(std::string_view color, std::string_view text) const {
    if (!enabled || color.empty() || text.empty()) return std::string(text);
    return std::string(color).append(text).append(reset);
  }
};

}  // namespace parlor::color
