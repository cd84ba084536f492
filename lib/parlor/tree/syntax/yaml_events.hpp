// YAML as the events of a document, by way of libyaml.
#pragma once

#include "parlor/tree/format.hpp"
#include "parlor/tree/syntax/events.hpp"

namespace parlor::tree::yaml {

/// Parses `source` once, and throws if it is malformed. An alias is a scalar, `*name`.
document::Open parse(const Source& source);

}  // namespace parlor::tree::yaml
