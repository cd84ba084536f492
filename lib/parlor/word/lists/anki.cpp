// The notes that Anki exports as text: the front is the word, and the back its clue.
#include <algorithm>
#include <set>

#include "parlor/io/csv.hpp"
#include "parlor/text/entities.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/word/lists/lists.hpp"

namespace parlor::word {
namespace {

struct AnkiHeader {
  char separator = '\t';
  bool is_html = true;
  /// The columns, from 1, that hold no field of the note.
  std::set<std::uint64_t> labels = {};

  /// Takes a line like "#separator:tab", and tells whether it was one.
  bool take(std::string_view line) {
    static const std::map<std::string, char> separators{{"tab", '\t'},      {"comma", ','},
                                                        {"semicolon", ';'}, {"space", ' '},
                                                        {"pipe", '|'},      {"colon", ':'}};
    if (!consume(line, "#") || !contains(line, ':')) return false;
    const std::string key = ascii_lower(take_until(line, ':'));
    const std::string value = ascii_lower(trim(line));
    if (key == "separator" && !line.empty()) {
      separator = separators.contains(value) ? separators.at(value) : line.front();
    } else if (key == "html") {
      is_html = value != "false";
    } else if (key.ends_with(" column")) {
      labels.insert(parse_number(value).value_or(0));
    } else {
      return key == "tags" || key == "columns" || key == "notetype" || key == "deck";
    }
    return true;
  }
};

/// The size of what stands at the start of `text`, if it opens and soon closes so.
std::size_t size_of_span(std::string_view text, std::string_view opening, char closing,
                         std::size_t most) {
  return text.starts_with(opening) ? text.substr(0, most).find(closing) + 1 : 0;
}

std::string text_of_html(std::string_view html) {
  constexpr std::size_t longest_tag = 2000;
  constexpr std::size_t longest_entity = 33;
  std::string text;
  while (!html.empty()) {
    std::size_t size = std::max(size_of_span(html, "<", '>', longest_tag),
                                size_of_span(html, "[sound:", ']', longest_tag));
    if (size > 0) {
      const std::string tag = ascii_lower(html.substr(0, size));
      for (const std::string_view block : {"<br", "<div", "</div", "<p", "</p", "<li", "<td"}) {
        if (tag.starts_with(block)) text += ' ';
      }
    } else if (size = size_of_span(html, "&", ';', longest_entity);
               size > 0 && html.substr(1, size - 1).find_first_of(" &<*_`[") == html.npos) {
      text += html.starts_with("&nbsp;") ? " " : decoded_entity(html.substr(0, size));
    } else {
      text += html.front();
      size = 1;
    }
    html.remove_prefix(size);
  }
  return text;
}

}  // namespace

bool read_anki(const Document& file, ListBuilder& list) {
  AnkiHeader header;
  Lines body(file.text());
  for (Lines ahead = body; header.take(ahead.next_filled().value_or(""));) body = ahead;
  if (body.number() == 0) return false;
  for (csv::Reader rows(body.rest(), {file.name(), body.number() + 1}, header.separator);
       const auto row = rows.next();) {
    const csv::Cell& first = row->cells.front();
    if (!first.is_quoted && (first.text == "#" || first.text.starts_with("# "))) continue;
    std::vector<std::string> fields;
    for (std::size_t at = 0; at < row->cells.size() && fields.size() < 2; ++at) {
      const std::string& cell = row->cells[at].text;
      if (!header.labels.contains(at + 1))
        fields.push_back(header.is_html ? text_of_html(cell) : cell);
    }
    fields.resize(2);
    list.add(fields[0], {}, fields[1]);
  }
  return true;
}

}  // namespace parlor::word
