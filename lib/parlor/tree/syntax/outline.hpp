// Reads nesting that is shown by indentation, bullets or guides, after taking the drawing out of
// what programs and people put around it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "parlor/tree/format.hpp"

namespace parlor::tree::outline {

/// The whole lines at the start of `text` that are enough to recognise it by.
std::string_view head_of(std::string_view text);

/// Whether it is a drawing in colour, under the banner of Windows, or behind a prefix like
/// "[INFO]".
bool is_framed(std::string_view text);

/// The drawing alone, with its guides at the left and each line at its old number; nothing if that
/// is `text` as it stands.
std::optional<std::string> extract_drawing(std::string_view text);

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
