// The parts of the Mermaid format.
#pragma once

#include <string>
#include <string_view>

#include "parlor/tree/format.hpp"
#include "parlor/tree/links/graph.hpp"

namespace parlor::tree::mermaid_format {

/// Each takes what follows the diagram's keyword, with no comment lines in it.
Graph read_flowchart(const Source& body);
Graph read_mindmap(const Source& body);

/// What Mermaid shows for a label, on one line. One between backticks is always Markdown.
std::string shown_text(std::string_view label, bool is_markdown = false);

void write(const Tree& tree, const WriteOptions& options, Output& out);

}  // namespace parlor::tree::mermaid_format
