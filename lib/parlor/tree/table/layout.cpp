#include "parlor/tree/table/layout.hpp"

#include <algorithm>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/table/rating.hpp"

namespace parlor::tree {
namespace {

std::optional<std::size_t> column_headed(const csv::Record& header, std::string_view text) {
  for (std::size_t at = 1; at < header.cells.size(); ++at) {
    if (equals_any_case(header.cells[at].text, text)) return at;
  }
  return std::nullopt;
}

/// pandas writes "Unnamed: 0" above an index that it has read back, and R's readr "...1".
bool is_id_header(std::string_view header) {
  const std::string text = ascii_lower(header);
  return text == "id" || text == "index" || text == "row" || text == "#" || text == "...1" ||
         text.ends_with("_id") || text.ends_with(" id") || text.starts_with("unnamed: ");
}

bool starts_with_ids(csv::Sheet sheet) {
  const std::string& header = sheet.header().cells.front().text;
  if (header.empty() || is_id_header(header)) return true;
  if (equals_any_case(header, "name")) return false;
  while (const auto row = sheet.next()) {
    const std::string& id = row->cells.front().text;
    // The last row may be one of sums.
    if (!id.empty() && std::ranges::none_of(id, is_digit) && !sheet.is_at_end()) return false;
  }
  return true;
}

/// Whether commas part it into thousands, as in 12,500.
bool has_thousands(std::string_view number) {
  const auto groups = split_words(number.substr(0, number.find('.')), ",");
  return groups.size() > 1 && !number.starts_with('0') &&
         std::all_of(groups.begin() + 1, groups.end(), [](auto one) { return one.size() == 3; });
}

}  // namespace

Layout layout_of(const csv::Sheet& sheet, bool has_scale) {
  const csv::Record& header = sheet.header();
  Layout layout{.popularity = column_headed(header, "popularity")};
  const auto name = column_headed(header, "name");
  if (name && starts_with_ids(sheet)) layout.name = *name;
  for (std::size_t at = 0; at < header.cells.size(); ++at) {
    const bool is_id = (has_scale || at < layout.name) && is_id_header(header.cells[at].text);
    layout.is_label.push_back(at == 0 || at == layout.name || is_id);
  }
  return layout;
}

std::vector<double> read_popularity(std::span<const csv::Cell> cells, std::string_view file) {
  std::vector<double> all;
  std::vector<double> known;
  for (const auto& [text, line, is_quoted] : cells) {
    double& number = all.emplace_back();
    if (rating_of(text).kind == Rating::Kind::unknown) continue;
    std::string_view digits = text;
    if (digits.ends_with('%')) digits = trim(digits.substr(0, digits.size() - 1));
    number = parse_decimal(replace_all(digits, ',', has_thousands(digits) ? "" : ".")).value_or(0);
    if (number <= 0) {
      throw Error({file, line}, "the popularity {} is not a positive number", quote(text));
    }
    known.push_back(number);
  }
  if (known.empty()) return {};
  std::ranges::sort(known);
  std::ranges::replace(all, 0.0, known[known.size() / 2]);
  return all;
}

}  // namespace parlor::tree
