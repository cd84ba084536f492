#include "parlor/tree/table/sheet.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "parlor/io/limits.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/tree/table/mark.hpp"

namespace parlor::tree {
namespace {

using csv::Record;

/// Of equally good ones the first is taken, since a comma is the likeliest to be mere text.
constexpr std::string_view separators = "\t;,";

/// How much of the start of a sheet decides how all of it is read.
constexpr std::size_t sample_rows = 50;
constexpr std::size_t sample_bytes = std::size_t{1} << 20;

/// The first records that have several cells, as far as they can be read.
std::vector<Record> sample_of(csv::Reader reader) {
  std::vector<Record> records;
  try {
    for (std::size_t count = 0; count < sample_rows; ++count) {
      auto record = reader.next();
      if (!record) break;
      if (record->width > 1) records.push_back(std::move(*record));
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): reading the table reports it.
  }
  return records;
}

bool is_marked(const csv::Cell& cell) {
  const Mark mark = mark_of(cell.text);
  return is_answer(mark) || mark == Mark::cross;
}

/// The right separator splits every row, and most of them to one width.
std::size_t score_of(const Source& source, char separator) {
  const std::vector<Record> sample = sample_of({source, separator});
  std::map<std::size_t, std::size_t> by_width;
  std::size_t most_alike = 0;
  for (const Record& record : sample) most_alike = std::max(most_alike, ++by_width[record.width]);
  return sample.size() + most_alike;
}

csv::Reader reader_for(const Source& source) {
  Lines lines = source.lines();
  std::string_view first = lines.next_filled().value_or("");
  consume(first, "\"");
  if (first.size() > 4 && equals_any_case(first.substr(0, 4), "sep=") && is_ascii(first[4])) {
    return {{source.name, lines.rest(), lines.number() + 1}, first[4]};
  }
  const auto score = [&](char separator) { return score_of(source, separator); };
  return {source, *std::ranges::max_element(separators, {}, score)};
}

/// The count of empty columns to the left of the table.
std::size_t margin_of(const std::vector<Record>& sample) {
  std::optional<std::size_t> margin;
  for (const Record& record : sample) {
    if (record.count_filled() < 2) continue;
    std::size_t empty = 0;
    while (record.cells[empty].text.empty()) ++empty;
    margin = std::min(margin.value_or(empty), empty);
  }
  return margin.value_or(0);
}

bool has_name(const Record& record) { return !record.cells.front().text.empty(); }

/// A header of one question, with nothing above the names, is told from a title by the next row.
bool is_header(const Record& record, const std::optional<Record>& below) {
  if (record.count_filled() >= 2) return true;
  return !has_name(record) && record.cells.size() == 2 && below && has_name(*below) &&
         below->cells.size() <= 2 && !equals_any_case(below->cells.front().text, "name");
}

/// A header that is merged over two rows stands only in the upper one.
Record merged(const Record& upper, Record lower) {
  if (lower.count_filled() < 2) return lower;
  lower.cells.resize(std::max(lower.cells.size(), upper.cells.size()));
  for (std::size_t at = 0; at < upper.cells.size(); ++at) {
    if (lower.cells[at].text.empty()) lower.cells[at] = upper.cells[at];
  }
  return lower;
}

/// A few typos do not hide one, and a word like "yes" is better evidence than a 1 is.
bool is_yes_no_column(const std::vector<Record>& rows, std::size_t column) {
  int evidence = 0;
  for (const Record& row : rows) {
    if (column >= row.cells.size()) continue;
    const csv::Cell& cell = row.cells[column];
    if (is_marked(cell)) evidence += is_answer_word(cell.text) ? 3 : 1;
    if (mark_of(cell.text) == Mark::other) evidence -= 2;
  }
  return evidence > 0;
}

}  // namespace

Sheet::Sheet(const Source& source)
    : reader_(reader_for(source)), margin_(margin_of(sample_of(reader_))) {
  next();
  std::optional<Record> record = next();
  for (; record && !is_header(*record, ahead_); ++title_size_) record = next();
  if (!record) {
    throw Error(Place{source.name}, "no row has two cells, so the table has no header");
  }
  header_ = ahead_ && !has_name(*ahead_) ? merged(*record, *next()) : std::move(*record);
}

bool Sheet::has_answers_for_header() const {
  return std::ranges::all_of(std::span(header_.cells).subspan(1),
                             [](const csv::Cell& cell) { return is_answer(mark_of(cell.text)); });
}

// The fence of a Markdown code block is no row, and one with something in the margin stays whole.
std::optional<Record> Sheet::next() {
  std::optional<Record> record = reader_.next();
  if (record && record->width == 1 && record->cells.front().text == "```") record = reader_.next();
  if (record && record->cells.size() > margin_) {
    const auto start = record->cells.begin() + static_cast<std::ptrdiff_t>(margin_);
    if (std::all_of(record->cells.begin(), start, [](auto& cell) { return cell.text.empty(); })) {
      record->cells.erase(record->cells.begin(), start);
    }
  }
  return std::exchange(ahead_, std::move(record));
}

bool looks_like_table(const Source& source) {
  const std::string_view start = source.text.substr(0, sample_bytes);
  const auto is_held = [&](char c) { return contains(start, c); };
  if (std::ranges::none_of(separators, is_held) && !is_held('=')) return false;

  std::vector<Record> rows;
  std::size_t width = 0;
  try {
    Sheet sheet({source.name, start, source.first_line});
    if (sheet.title_size() > limits::title_lines || sheet.has_answers_for_header()) return false;
    width = sheet.header().cells.size();
    while (rows.size() < sample_rows && !sheet.is_at_end()) rows.push_back(*sheet.next());
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the rows above the fault decide.
  }
  const auto are_alike = [](const Record& a, const Record& b) {
    return a.width > 1 && a.width == b.width;
  };
  if (std::ranges::adjacent_find(rows, are_alike) == rows.end()) return false;
  for (std::size_t column = 1; column < width; ++column) {
    if (is_yes_no_column(rows, column)) return true;
  }
  return false;
}

}  // namespace parlor::tree
