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

Error system_error(std::string_view file) {
  return {Place{file}, "{}", std::generic_category().message(errno)};
}

}  // namespace parlor
