// A spreadsheet of things and their answers, read as its best tree.
#include "parlor/tree/recognition/claim.hpp"
#include "parlor/tree/table/best_tree.hpp"
#include "parlor/tree/table/question_sheet.hpp"
#include "parlor/tree/table/read_table.hpp"

namespace parlor::tree::table_format {
namespace {

Claim probe(const Profile& profile) {
  if (has_ending(profile.source, {".csv", ".tsv"}))
    return {Strength::ending, "it is named as a sheet"};
  if (profile.has_scale) return {Strength::asked, "a scale of ratings was given"};
  if (!looks_like_table(profile.source)) return {};
  return {Strength::answers, "it has rows of cells, and a column of yes and no"};
}

Table read_cells(const Source& source, const ReadOptions& options) {
  return read_rated_table(source, options.scale, options.warn);
}

Tree read(const Source& source, const ReadOptions& options) {
  return best_tree(read_cells(source, options), options.warn);
}

}  // namespace

extern const Format format = with_probe<probe>({
    .name = "table",
    .read = read,
    .read_table = read_cells,
});

}  // namespace parlor::tree::table_format
