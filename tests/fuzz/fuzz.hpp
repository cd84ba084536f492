// What the fuzz targets share. Any input may be refused with an `Error`, but in no other way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "parlor/io/error.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace parlor::fuzz {

inline std::string bytes_of(const std::uint8_t* data, std::size_t size) {
  return {data, data + size};
}

inline void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

/// What `action` returns, unless it refuses.
template <class Action>
auto attempt(Action action) -> std::optional<decltype(action())> {
  try {
    return action();
  } catch (const Error&) {
    return std::nullopt;
  }
}

inline void ignore_warning(Place /*place*/, std::string_view /*text*/) {}

}  // namespace parlor::fuzz
