// The two kinds of workbook. Each offers its sheets to the search, and fills those that it asks
// for.
#pragma once

#include "parlor/io/workbook/archive.hpp"
#include "parlor/io/workbook/search.hpp"

namespace parlor::workbook {

/// Every OpenDocument file has this part, even a locked one.
inline constexpr const char* ods_manifest = "META-INF/manifest.xml";

void search_xlsx(Archive& archive, Search& search);
void search_ods(Archive& archive, Search& search);

}  // namespace parlor::workbook
