// Workbooks, .xlsx and .ods. A sheet becomes the text that it would be as CSV, with row N on line
// N, in a document named like "vocab.xlsx[Sheet1]". So whatever reads a sheet reads a workbook, and
// its messages give the sheet and the row.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parlor/io/document.hpp"

namespace parlor::workbook {

/// The name of the sheet to read; without one, it is the first that is visible and not empty.
using Choice = std::optional<std::string>;

/// Whether `bytes` start as a workbook does, even one that cannot be read.
bool has_signature(std::string_view bytes);

/// Whether a file's name ends as a workbook's does.
bool has_ending(std::string_view path);

/// Whether a document of this name is a sheet of a workbook.
bool names_sheet(std::string_view name);

/// The chosen sheet if `bytes` are a workbook, and otherwise the text that they are.
Document sheet_or_text(std::string name, std::string bytes, const Choice& sheet, const Warn& warn);

/// The same for the file at `path`; "-" is stdin.
Document read_sheet_or_text(const std::string& path, const Choice& sheet, const Warn& warn);

}  // namespace parlor::workbook
