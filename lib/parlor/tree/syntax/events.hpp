// A JSON or YAML document as a series of events, so that one set of readers serves both.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "parlor/io/error.hpp"

namespace parlor::tree::document {

enum class Event {
  open_object,
  open_array,
  close_object,
  close_array,
  key,
  string,
  null,
  /// A number, a truth value or an alias.
  scalar,
  end
};

constexpr bool opens(Event event) { return event <= Event::open_array; }
constexpr bool closes(Event event) {
  return event == Event::close_object || event == Event::close_array;
}

/// One pass over an input. If that holds several documents, they follow one another.
class Events {
 public:
  explicit Events(std::string_view name) : place_{name} {}
  Events(const Events&) = delete;
  Events& operator=(const Events&) = delete;
  virtual ~Events() = default;

  /// Throws if the text is malformed or cut short.
  virtual Event next() = 0;

  /// What the latest key or value says, until the next event.
  std::string_view text() const { return text_; }

  /// The latest event as the input spells it.
  std::string_view token() const { return token_; }

  Place place() const { return place_; }

  /// Passes over the rest of the value that starts with `first`; tells if it holds an object.
  bool skip(Event first) {
    bool has_object = first == Event::open_object;
    for (std::size_t depth = opens(first) ? 1 : 0; depth > 0;) {
      const Event event = next();
      has_object |= event == Event::open_object;
      if (opens(event)) ++depth;
      if (closes(event)) --depth;
    }
    return has_object;
  }

 protected:
  void show(std::string_view text, std::string_view token, std::size_t line) {
    text_ = text;
    token_ = token;
    place_.line = line;
  }

 private:
  std::string_view text_;
  std::string_view token_;
  Place place_;
};

/// Starts a pass from the top.
using Open = std::function<std::unique_ptr<Events>()>;

}  // namespace parlor::tree::document
