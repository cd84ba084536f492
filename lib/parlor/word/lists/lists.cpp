#include "parlor/word/lists/lists.hpp"

#include <algorithm>
#include <utility>

#include "parlor/text/escape.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/word/hints.hpp"

namespace parlor::word {
namespace {

std::string on_one_line(std::string_view text) {
  return join(split_words(trim(text), " \t\r\n"), " ");
}

bool is_comment(std::string_view line) { return trim_right(line) == "#" || line.starts_with("# "); }

Document without_comments(Document file) {
  if (!contains(file.text(), '#')) return file;
  std::string text;
  for (Lines lines(file.text()); const auto line = lines.next();) {
    text.append(is_comment(*line) ? "" : *line).append("\n");
  }
  return {file.name(), std::move(text)};
}

void warn_of_columns(const Document& list, const Warn& warn) {
  std::size_t count = 0;
  for (Lines lines(list.text()); auto line = lines.next_filled(); ++count) {
    if (take_until(*line, '\t').find_first_of(",;\"") == std::string_view::npos) {
      warn_of_tabbed_sheet(list, warn);
      return;
    }
  }
  if (warn && count > 1) {
    warn({list.name()}, "every word has a comma, semicolon or quote; a category goes after a tab");
  }
}

bool is_lower_case_word(std::string_view text, const Alphabet& alphabet) {
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    if (is_upper_case(first_code_point(cluster).value) || alphabet.letter_of(cluster).empty())
      return false;
  }
  return true;
}

}  // namespace

std::string_view WordList::clue_of(const Entry& entry) const {
  const auto found = clues.find(std::string(entry.text).append("\t").append(entry.category));
  return found == clues.end() ? std::string_view() : found->second;
}

void ListBuilder::add(std::string_view word, std::string_view category, std::string_view clue) {
  if (trim(word).empty()) return;
  const std::string line = on_one_line(word).append("\t").append(on_one_line(category));
  text_.append(trim_right(line)).append("\n");
  if (!trim(clue).empty()) clues_.emplace(line, on_one_line(clue));
}

WordList ListBuilder::finish(const std::string& name) && {
  return {Document(name, std::move(text_)), std::move(clues_)};
}

WordList read_list(Document file, const Warn& warn, const ColumnChoice& choice) {
  ListBuilder list;
  const auto finish_without_columns = [&] {
    if (!choice.is_made()) return std::move(list).finish(file.name());
    throw Error(Place{file.name()}, "this kind of list has no columns to choose from")
        .of_kind(Error::Kind::misuse);
  };
  if (read_anki(file, list) || read_kvtml(file, list)) return finish_without_columns();
  file = without_comments(std::move(file));
  if (read_json_list(file, choice, list, warn)) return std::move(list).finish(file.name());
  if (read_hunspell(file, list)) return finish_without_columns();
  if (read_sheet(file, choice, list, warn)) return std::move(list).finish(file.name());
  warn_of_columns(file, warn);
  return {std::move(file)};
}

Document narrowed(Document list, const Alphabet& alphabet,
                  const std::optional<std::string>& category, bool is_plain) {
  if (!category && !is_plain) return list;
  const std::string wanted = caseless(category.value_or(""));
  std::string text;
  for_each_entry(list, [&](const Entry& entry) {
    if (category && caseless(entry.category) != wanted) return;
    if (is_plain && !is_lower_case_word(entry.text, alphabet)) return;
    text.append(entry.text)
        .append(entry.category.empty() ? "" : "\t")
        .append(entry.category)
        .append("\n");
  });
  if (category && text.empty()) {
    throw Error(Place{list.name()}, "the list has no words in the category {}", quote(*category))
        .with(hint::list_categories);
  }
  return {list.name(), std::move(text)};
}

}  // namespace parlor::word
