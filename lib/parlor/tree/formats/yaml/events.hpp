// YAML as the events of a document, by way of libyaml.
#pragma once

#include "parlor/tree/data/recording.hpp"
#include "parlor/tree/format.hpp"

namespace parlor::tree::yaml {

/// Throws if `source` is malformed.
data::Recording parse(const Source& source);

}  // namespace parlor::tree::yaml
