// A guide has questions with named answers, steps that have one way on, ends, and links to nodes
// that stand elsewhere. Readers make a plain tree with answers and links, and this tells what it
// is.
#pragma once

#include <optional>
#include <string_view>

#include "parlor/tree/format.hpp"

namespace parlor::tree {

/// The note of a link.
inline constexpr std::string_view link_mark = " (*)";

/// `tree` as a guide if it has one root and every fork has answers, and as a question tree if those
/// are all yes and no.
Tree settled(Tree tree);

/// The guide or question tree that a plain outline spells with its labels, if it does.
std::optional<Tree> guide_in(const Tree& outline, const ReadOptions& options);

}  // namespace parlor::tree
