// A spreadsheet of things and their answers, read as its best tree.
#include "parlor/tree/table/best_tree.hpp"
#include "parlor/tree/table/question_sheet.hpp"
#include "parlor/tree/table/read_table.hpp"

namespace parlor::tree::table_format {
namespace {

bool is_named(const Source& source) { return has_ending(source, {".csv", ".tsv"}); }

Tree read(const Source& source, const ReadOptions& options) {
  return best_tree(read_table(source, options.warn), options.warn);
}

}  // namespace

extern const Format format{
    .name = "table",
    .is_plausible = looks_like_table,
    .read = read,
    .read_table = [](const Source& source,
                     const ReadOptions& options) { return read_table(source, options.warn); },
    .is_named = is_named,
};

}  // namespace parlor::tree::table_format
