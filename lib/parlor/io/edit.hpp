// Changing a part of a document, and leaving every other byte as it was saved.
#pragma once

#include <string>
#include <string_view>

#include "parlor/io/document.hpp"

namespace parlor {

struct Edit {
  /// A view into the document's text.
  std::string_view old_text;
  /// UTF-8 with LF, like that text.
  std::string new_text;
};

/// The bytes after the edit, in the file's own encoding and line ends; throws if they cannot be.
std::string apply_edit(const Document& document, const Edit& edit);

}  // namespace parlor
