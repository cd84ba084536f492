// Reads nesting that is shown by indentation, bullets or guides.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree::outline {

/// Whether it starts as a drawn question tree does: a line, and two labelled ones under it.
/// So does a plain drawing whose root would otherwise be taken for the mark of another format.
bool is_drawing(const Source& source);

/// Whether any line has indentation, a bullet or a guide.
bool has_nesting(const Source& source);

std::size_t find_start(const Source& source);

/// Whether each line that has a text became a node, and none lost its number.
bool is_bare(const Source& source, const Tree& tree);

Tree read(const Source& source, const ReadOptions& options);

}  // namespace parlor::tree::outline
