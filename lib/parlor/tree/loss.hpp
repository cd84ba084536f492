// Whether a file that is converted in place loses anything.
#pragma once

#include <string>

#include "parlor/tree/read.hpp"

namespace parlor::tree {

/// Whether they are of one kind and shape, with the same texts.
bool are_equal(const Tree& a, const Tree& b);

/// Whether a document holds only its tree, with no title, comment, unused key or cell of a table.
bool is_bare(const Document& document, const Recognized& found, const Tree& tree);

/// Whether `bytes`, which were written in `format`, read back as `tree`.
bool reads_back(std::string bytes, const Format& format, const Tree& tree);

}  // namespace parlor::tree
