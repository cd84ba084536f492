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

/// What to try, in words that suit any program. A subject lists its hints as constants, so that a
/// tool can put each in terms of its own options.
struct Hint {
  std::string_view words = {};

  bool operator==(const Hint&) const = default;
};

/// Trouble that a user can act on; `what()` is the whole message, with its place.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    /// The input breaks the rules of what it was read as.
    malformed,
    /// It is known for what it is, and that cannot be read.
    unsupported,
    over_limit,
    /// The caller's options do not go together, or do not go with the input.
    misuse,
    system,
  };

  template <class... Args>
  Error(Place place, fmt::format_string<const Args&...> format, const Args&... args)
      : std::runtime_error(compose(place, detail::text_of(format), fmt::make_format_args(args...))),
        has_place_(!place.file.empty()) {}

  template <class... Args>
  explicit Error(fmt::format_string<const Args&...> format, const Args&... args)
      : Error(Place{}, format, args...) {}

  /// These two finish an error: `throw Error(...).of_kind(...).with(hint)`.
  Error of_kind(Kind kind) const;
  Error with(Hint hint) const;

  /// The same error at a place, if it has none.
  Error at(Place place) const;

  bool has_place() const { return has_place_; }
  Kind kind() const { return kind_; }
  Hint hint() const { return hint_; }

 private:
  static std::string compose(Place place, fmt::string_view format, fmt::format_args args);

  bool has_place_;
  Kind kind_ = Kind::malformed;
  Hint hint_;
};

/// The error for input that is past a stated limit.
template <class... Args>
Error over_limit(Place place, fmt::format_string<const Args&...> format, const Args&... args) {
  return Error(place, format, args...).of_kind(Error::Kind::over_limit);
}

/// The error for the system call on `file` that has just failed.
Error system_error(std::string_view file);

/// Receives a warning; an empty function drops it.
using Warn = std::function<void(Place, std::string_view text)>;

/// A `Warn` that takes the hint of a warning apart from its text.
struct Adviser {
  std::function<void(Place, std::string_view text, Hint)> tell;

  void operator()(Place place, std::string_view text) const { tell(place, text, {}); }
};

/// Warns with a hint. Any `warn` but an `Adviser` gets the hint's words after the text.
void advise(const Warn& warn, Place place, std::string_view text, Hint hint);

}  // namespace parlor
