// The text that Graphviz shows for a label, on one line.
#pragma once

#include <string>

#include "parlor/tree/formats/dot/cgraph.hpp"

namespace parlor::tree::dot_format {

/// A node's label or else its name. The fields of a record have a bar between them.
std::string text_of_node(const Object& node, const Object& graph);

/// An edge's label, headlabel or xlabel.
std::string text_of_edge(const Object& edge, const Object& graph);

}  // namespace parlor::tree::dot_format
