// A spreadsheet of words, with a category or a clue beside each.
#include "parlor/io/sheet.hpp"

#include <algorithm>
#include <span>

#include "parlor/io/limits.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/lists/lists.hpp"

namespace parlor::word {
namespace {

constexpr std::size_t no_column = SIZE_MAX;

struct Columns {
  std::size_t word;
  std::size_t category;
  std::size_t clue = no_column;

  bool has_others() const { return category != no_column || clue != no_column; }
};

/// What a header may call the columns in one language, in lower case and between commas.
struct Headers {
  std::string_view word, category, clue;
};

constexpr Headers english{"word,words", "category,categories", "clue,clues,hint,hints"};

constexpr auto translations = std::to_array<Headers>({
    {"wort,wörter", "kategorie", "hinweis,tipp"},
    {"palabra,palabras", "categoría,categoria", "pista"},
    {"mot,mots", "catégorie,categorie", "indice"},
    {"parola,parole", "categoria", "indizio"},
    {"woord,woorden", "categorie", "hint,aanwijzing"},
    {"palavra,palavras", "categoria", "dica,pista"},
});

Columns columns_named_in(const csv::Record& row, const Headers& headers) {
  const auto find = [&](std::string_view list) {
    const std::vector<std::string_view> names = split_words(list, ",");
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (std::ranges::count(names, caseless(row.cells[at].text)) > 0) return at;
    }
    return no_column;
  };
  return {find(headers.word), find(headers.category), find(headers.clue)};
}

/// In a list for learners "Wort" may be an entry, so another language must name two columns.
Columns columns_named_in(const csv::Record& row) {
  for (const Headers& headers : translations) {
    const Columns named = columns_named_in(row, headers);
    if (named.word != no_column && named.has_others()) return named;
  }
  return columns_named_in(row, english);
}

/// The text in which a header can stand.
std::string_view top_of(std::string_view text) {
  Lines lines(text);
  while (lines.number() < 2 * limits::title_lines && !lines.rest().empty()) lines.next();
  return text.substr(0, text.size() - lines.rest().size());
}

std::vector<csv::Record> rows_of(const Document& file, std::string_view text) {
  char separator = ',';
  try {
    separator = csv::Sheet(text, {file.name(), 1}).separator();
  } catch (const Error& error) {  // One column has no separator to find.
    if (error.kind() == Error::Kind::over_limit) throw;
  }
  std::vector<csv::Record> rows;
  for (csv::Reader reader(text, {file.name(), 1}, separator); auto row = reader.next();) {
    if (!rows.empty() || !row->cells.front().text.starts_with("sep="))
      rows.push_back(std::move(*row));
  }
  return rows;
}

/// The header is the first row of several cells, or in a sheet of one column one of its first rows.
/// In a plain list "word" may be an entry, so below a title it needs more than that to be a header.
std::optional<std::size_t> find_header(const std::vector<csv::Record>& rows, bool is_named) {
  for (std::size_t at = 0; at < std::min(rows.size(), limits::title_lines + 1); ++at) {
    const Columns named = columns_named_in(rows[at]);
    const bool is_set_off = at == 0 || rows[at].line() > rows[at - 1].line() + 1;
    const bool is_wide = rows[at].count_filled() > 1;
    if (named.word != no_column &&
        (named.has_others() || (is_wide ? is_set_off || is_named : is_set_off && is_named)))
      return at;
    if (is_wide && !is_named) break;
  }
  return std::nullopt;
}

bool has_header(const Document& file) {
  const std::string_view top = top_of(file.text());
  if (top.find_first_of("\t;,") == top.npos) return false;
  try {
    return find_header(rows_of(file, top), false).has_value();
  } catch (const Error&) {
    return false;
  }
}

/// A lone cell above an empty row, where the rows below have two.
bool starts_with_title(const std::vector<csv::Record>& rows) {
  return rows.size() > 1 && rows[0].count_filled() == 1 && rows[1].count_filled() > 1 &&
         rows[1].line() > rows[0].line() + 1;
}

Columns columns_without_header(std::span<const csv::Record> rows, Place place) {
  if (rows.front().count_filled() > 1 && columns_named_in(rows.front()).has_others()) {
    throw Error(place, "this header has no column named word");
  }
  std::size_t margin = 0;
  while (std::ranges::all_of(rows, [&](const auto& row) { return row.text_at(margin).empty(); }))
    ++margin;
  return {margin, margin + 1};
}

}  // namespace

bool read_sheet(const Document& file, ListBuilder& list, const Warn& warn) {
  const bool is_named = ascii_lower(file.name()).ends_with(".csv");
  if (!is_named && !has_header(file)) return false;
  const std::vector<csv::Record> all = rows_of(file, file.text());
  if (all.empty()) return true;
  const std::optional<std::size_t> header = find_header(all, is_named);
  const std::size_t title = header.value_or(starts_with_title(all) ? 1 : 0);
  if (title > 0 && !header && warn) {
    warn({file.name(), all[0].line()}, "skipped the title " + quote(all[0].cells.back().text));
  }
  const auto rows = std::span(all).subspan(title);
  const Columns columns = header ? columns_named_in(rows.front())
                                 : columns_without_header(rows, {file.name(), rows.front().line()});
  for (const csv::Record& row : rows.subspan(header ? 1 : 0)) {
    if (header && row.cells.size() > rows.front().width) {
      throw Error({file.name(), row.line()},
                  "this row has {} cells, but the header has {}; is a quote missing?",
                  row.cells.size(), rows.front().width);
    }
    list.add(row.text_at(columns.word), row.text_at(columns.category), row.text_at(columns.clue));
  }
  return true;
}

}  // namespace parlor::word
