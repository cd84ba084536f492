// A spreadsheet of things and their answers, read as its best tree.
#include "parlor/tree/table/best_tree.hpp"
#include "parlor/tree/table/question_sheet.hpp"
#include "parlor/tree/table/read_table.hpp"

namespace parlor::tree::table_format {
namespace {

bool is_named(const Source& source) { return has_ending(source, {".csv", ".tsv"}); }

Table read_cells(const Source& source, const ReadOptions& options) {
  return read_rated_table(source, options.scale, options.warn);
}

Tree read(const Source& source, const ReadOptions& options) {
  return best_tree(read_cells(source, options), options.warn);
}

}  // namespace

extern const Format format{
    .name = "table",
    .is_plausible = looks_like_table,
    .read = read,
    .read_table = read_cells,
    .is_named = is_named,
};

}  // namespace parlor::tree::table_format
