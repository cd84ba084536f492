// The trees that a JSON or YAML document can be, and the choice among them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/events.hpp"

namespace parlor::tree::document {

/// The tree of the first shape that fits, or of the one that the options ask for.
Tree read(const Open& open, const Source& source, const ReadOptions& options);

/// Every key and value, under a root `.`; there are about so many `nodes`.
Tree read_data(Events& events, const Source& source, std::size_t nodes);

/// The next value, an array of objects whose keys are `names`, as a parent table if it is one.
std::optional<Tree> read_records(Events& events, std::span<const std::string> names,
                                 const Keys& keys);

/// The next value as nodes that have a text and children, under the keys that the user chose.
/// If there are none, the keys are `name` and `children` or `contents`, and the answer is nothing
/// unless the value has that shape and holds no other object.
std::optional<Tree> read_named(Events& events, const Source& source, const Keys& keys);

}  // namespace parlor::tree::document
