// A JSON, YAML or TOML document as a series of events, so that one set of readers serves all.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

#include "parlor/io/error.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::tree::data {

enum class Event {
  open_object,
  open_array,
  close_object,
  close_array,
  key,
  string,
  null,
  /// A number, a date or a truth value.
  scalar,
  /// YAML's `*name`, which stands for another part of the file.
  alias,
  end
};

constexpr bool opens(Event event) { return event <= Event::open_array; }
constexpr bool closes(Event event) {
  return event == Event::close_object || event == Event::close_array;
}

/// The keys that people give to the parts of a tree.
enum class Key { question, guess, text, value, name, yes, no, left, right, children, unknown };

constexpr bool holds_text(Key key) { return key <= Key::name; }
constexpr bool holds_branch(Key key) { return key >= Key::yes && key <= Key::right; }

inline Key key_named(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, Key>, 16> known{{
      {"q", Key::question},
      {"y", Key::yes},
      {"n", Key::no},
      {"name", Key::name},
      {"children", Key::children},
      {"question", Key::question},
      {"yes", Key::yes},
      {"no", Key::no},
      {"guess", Key::guess},
      {"answer", Key::guess},
      {"text", Key::text},
      {"value", Key::value},
      {"left", Key::left},
      {"right", Key::right},
      {"leftNode", Key::left},
      {"rightNode", Key::right},
  }};
  for (const auto& [spelling, key] : known) {
    if (name.size() == spelling.size() && equals_any_case(name, spelling)) return key;
  }
  return Key::unknown;
}

inline bool is_guide_key(std::string_view name) {
  return equals_any_case(name, "answers") || equals_any_case(name, "then") ||
         equals_any_case(name, "goto");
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

  /// What the latest key or value says, until the next event; for an opening, its tag.
  std::string_view text() const { return text_; }

  /// The latest event as the input spells it.
  std::string_view token() const { return token_; }

  Place place() const { return place_; }

  /// Passes over the rest of the value that starts with `first`.
  void skip(Event first) {
    for (std::size_t depth = opens(first) ? 1 : 0; depth > 0;) {
      const Event event = next();
      if (opens(event)) ++depth;
      if (closes(event)) --depth;
    }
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

}  // namespace parlor::tree::data
