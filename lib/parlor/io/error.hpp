// How the library reports trouble: errors are thrown, and warnings go to a callback.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace parlor {

/// A line of a file; line 0 means the whole file, and an empty name means no file.
struct Place {
  std::string_view file;
  std::size_t line = 0;
};

/// "FILE:LINE: ", or as much of it as is known.
std::string message_prefix(Place place);

namespace detail {

/// The text of a format string. fmt 9 has only the conversion, which fmt 12 deprecates.
template <class FormatString>
fmt::string_view text_of(const FormatString& format) {
#if FMT_VERSION >= 100000
  return format.get();
#else
  return format;
#endif
}

}  // namespace detail

/// Trouble that a user can act on; `what()` is the whole message, with its place.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  Error(Place place, fmt::format_string<const Args&...> format, const Args&... args)
      : std::runtime_error(compose(place, detail::text_of(format), fmt::make_format_args(args...))),
        has_place_(!place.file.empty()) {}

  template <class... Args>
  explicit Error(fmt::format_string<const Args&...> format, const Args&... args)
      : Error(Place{}, format, args...) {}

  bool has_place() const { return has_place_; }

 private:
  static std::string compose(Place place, fmt::string_view format, fmt::format_args args);

  bool has_place_;
};

/// The error for the system call on `file` that has just failed.
Error system_error(std::string_view file);

/// Receives a warning; an empty function drops it.
using Warn = std::function<void(Place, std::string_view text)>;

}  // namespace parlor
