// The events of an XML document. Nothing outside the text is ever loaded.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "parlor/io/error.hpp"

namespace parlor::xml {

struct Element {
  std::string_view name;
  /// Names and values in turn, up to a null.
  const char* const* attributes;

  std::optional<std::string_view> find(std::string_view attribute) const;
};

/// Each may throw, and all but the first two may be left out.
struct Handlers {
  std::function<void(const Element&, Place)> start;
  std::function<void()> end;
  /// Gets a text in pieces. An entity that is defined elsewhere comes as it is spelled, `&name;`.
  std::function<void(std::string_view)> text = {};
  /// Gets the encoding that the document declares, which is not otherwise heeded.
  std::function<void(std::string_view, Place)> encoding = {};
};

/// Why a text is not XML; the caller knows what it should have been.
struct Fault {
  Place place;
  std::string_view reason;
  bool is_cut_short;
  Error::Kind kind = Error::Kind::malformed;
};

/// Reads UTF-8 `text`, which stands at `start`. Entities that multiply its size are a fault.
std::optional<Fault> parse(std::string_view text, Place start, const Handlers& handlers);

/// The same for a text that `next` gives in pieces, up to an empty one. Its places are empty.
std::optional<Fault> parse_pieces(const std::function<std::string_view()>& next,
                                  const Handlers& handlers);

}  // namespace parlor::xml
