// The shapes that people give trees in JSON.
#pragma once

#include <string_view>
#include <vector>

#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/events.hpp"

namespace parlor::tree::json {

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
