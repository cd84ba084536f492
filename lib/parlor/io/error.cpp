#include "parlor/io/error.hpp"

#include <cerrno>
#include <system_error>

namespace parlor {

std::string message_prefix(Place place) {
  if (place.file.empty()) return {};
  if (place.line == 0) return fmt::format("{}: ", place.file);
  return fmt::format("{}:{}: ", place.file, place.line);
}

std::string Error::compose(Place place, fmt::string_view format, fmt::format_args args) {
  return message_prefix(place) + fmt::vformat(format, args);
}

Error Error::of_kind(Kind kind) const {
  Error error = *this;
  error.kind_ = kind;
  return error;
}

Error Error::with(Hint hint) const {
  Error error = *this;
  error.hint_ = hint;
  return error;
}

Error Error::at(Place place) const {
  return has_place_ ? *this : Error(place, "{}", what()).of_kind(kind_).with(hint_);
}

Error system_error(std::string_view file) {
  return Error(Place{file}, "{}", std::generic_category().message(errno))
      .of_kind(Error::Kind::system);
}

void advise(const Warn& warn, Place place, std::string_view text, Hint hint) {
  if (const auto* adviser = warn.target<Adviser>()) return adviser->tell(place, text, hint);
  if (warn) warn(place, hint.words.empty() ? text : fmt::format("{}; {}", text, hint.words));
}

}  // namespace parlor
