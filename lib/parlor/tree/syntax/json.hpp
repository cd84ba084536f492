// The keys and shapes that people give trees in JSON.
#pragma once

#include <array>
#include <string_view>
#include <utility>
#include <vector>
#include "parlor/text/strings.hpp"
#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/events.hpp"

namespace parlor::tree::json {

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

/// A question tree, or a plain one, in which each object is a node; throws at any other shape.
Tree read_nodes(document::Events& events, const Source& source, const ReadOptions& options);

/// Whether there is no comment or wrapper, and each value is the text of a node.
bool is_bare(const Source& source, const Tree& tree);

/// Where a node stands in the source.
struct Span {
  /// Its object, or the string that is all of it.
  std::string_view node;
  /// The string that gives its text, with the quotes.
  std::string_view text;
};

/// The span of each node that `read_nodes` gives, by its id.
std::vector<Span> find_spans(const Source& source, const ReadOptions& options);

Edit teach(const Source& source, const ReadOptions& options, const Tree& tree,
           const Lesson& lesson);

}  // namespace parlor::tree::json
