// Reads nesting that is shown by indentation, bullets or guides.
#pragma once

#include "parlor/tree/format.hpp"

namespace parlor::tree::outline {

/// Whether it starts as a drawn question tree does: a line, and two labelled ones under it.
/// So does a plain drawing whose root would otherwise be taken for the mark of another format.
bool is_drawing(const Source& source);

/// Whether it is such a drawing, or one that stands in a log or under the banner of Windows.
bool is_marked(const Source& source);

/// Whether any line has indentation, a bullet or a guide.
bool has_nesting(const Source& whole);

std::size_t find_start(const Source& whole);

/// Whether each line that has a text became a node, and none lost its number.
bool is_bare(const Source& source, const Tree& tree);

/// Warns if a label holds a fork, and so a drawing was probably not understood.
void warn_of_forks(const Source& source, const Tree& tree, const Warn& warn);

Tree read(const Source& whole, const ReadOptions& options);

}  // namespace parlor::tree::outline
