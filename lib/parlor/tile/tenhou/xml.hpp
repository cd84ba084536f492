// The elements of an XML document that is a flat list, as an mjlog is.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "parlor/io/document.hpp"

namespace parlor::tile::tenhou {

struct Element {
  std::string_view name;
  /// Names and values in turn, up to a null.
  const char* const* attributes;

  std::optional<std::string_view> find(std::string_view attribute) const;
};

/// Calls `visit` for each element, the root first; an error that it throws gets the line.
void for_each_element(const Document& document, const std::function<void(const Element&)>& visit);

}  // namespace parlor::tile::tenhou
