#include "parlor/tree/table/question_sheet.hpp"

#include <algorithm>
#include <span>
#include <vector>
#include "parlor/io/limits.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/table/cell.hpp"

namespace parlor::tree {
namespace {

using csv::Record;

/// Larger numbers, such as years, may well be headers.
bool holds_answers(const Record& row) {
  std::size_t answers = 0;
  for (const csv::Cell& cell : row.cells) {
    if (cell.text.size() > 1 && is_question(cell.text)) return false;
    const Rating rating = rating_of(cell.text);
    if (is_answer_word(cell.text)) answers += row.cells.size();
    if (!cell.text.empty() &&
        (rating.is_amount ? rating.amount <= 100 : rating.kind != Rating::Kind::other))
      ++answers;
  }
  return 2 * answers >= row.count_filled();
}

constexpr csv::Dialect dialect{
    .columns = "questions", .has_row_names = true, .holds_data = holds_answers};

/// How much of the start of a sheet decides whether it is a table.
constexpr std::size_t sample_rows = 50;
constexpr std::size_t sample_bytes = std::size_t{1} << 20;

bool is_marked(const csv::Cell& cell) {
  const Mark mark = mark_of(cell.text);
  return is_answer(mark) || mark == Mark::cross;
}

/// A few typos do not hide one, and a word like "yes" is better evidence than a 1 is.
/// Under a question, grades and ratings count too.
bool is_yes_no_column(const std::vector<Record>& rows, std::size_t column, bool is_asked) {
  int evidence = 0;
  for (const Record& row : rows) {
    if (column >= row.cells.size()) continue;
    const csv::Cell& cell = row.cells[column];
    if (is_marked(cell)) evidence += is_answer_word(cell.text) ? 3 : 1;
    if (mark_of(cell.text) != Mark::other || is_missing(cell.text)) continue;
    const Rating rating = is_asked ? rating_of(cell.text) : Rating();
    evidence += rating.is_grade() || rating.is_amount ? 1 : -2;
  }
  return evidence > 0;
}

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

csv::Sheet question_sheet(const Source& source) {
  return {source.text, {source.name, source.first_line}, dialect};
}

bool has_answers_for_header(const csv::Sheet& sheet) {
  return std::ranges::all_of(std::span(sheet.header().cells).subspan(1),
                             [](const csv::Cell& cell) { return is_answer(mark_of(cell.text)); });
}

bool looks_like_table(const Source& source) {
  const std::string_view start = source.text.substr(0, sample_bytes);
  const auto is_held = [&](char c) { return contains(start, c); };
  if (std::ranges::none_of(dialect.separators, is_held) && !is_held('=')) return false;

  csv::Dialect clipping = dialect;
  clipping.wide_rows = csv::WideRows::clipped;
  std::vector<Record> rows;
  std::vector<csv::Cell> header;
  try {
    csv::Sheet sheet(start, {source.name, source.first_line}, clipping);
    if (sheet.title_size() > limits::title_lines || has_answers_for_header(sheet)) return false;
    header = sheet.header().cells;
    while (rows.size() < sample_rows && !sheet.is_at_end()) rows.push_back(*sheet.next());
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the rows above the fault decide.
  }
  const auto are_alike = [](const Record& a, const Record& b) {
    return a.width > 1 && a.width == b.width;
  };
  if (std::ranges::adjacent_find(rows, are_alike) == rows.end()) return false;
  for (std::size_t column = 1; column < header.size(); ++column) {
    if (is_yes_no_column(rows, column, is_question(header[column].text))) return true;
  }
  return false;
}

Layout layout_of(const csv::Sheet& sheet, bool has_scale) {
  const csv::Record& header = sheet.header();
  Layout layout{.popularity = column_headed(header, "popularity"),
                .also = column_headed(header, "also")};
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
