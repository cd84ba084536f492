// A mapped file that shrinks while it is read is trouble like any other.
//
// A look at a page that the file has lost raises SIGBUS, and no exception can leave a handler, so
// that prints the message and exits. A save is safe from this as it is from a kill. What is lost of
// the file's new last page raises nothing and reads as NULs, so the size is checked afterwards too.
#pragma once

#include <optional>
#include <string>

#include "cli/tool.hpp"
#include "parlor/io/document.hpp"

namespace parlor::cli {

/// `Document::map`, for one file at a time.
std::optional<Document> map_document(const Tool& tool, const std::string& path);

/// Throws if `document` is mapped and has shrunk. Call it before using what was read from it.
void check_whole(const Document& document);

}  // namespace parlor::cli
