#include "parlor/word/word_list.hpp"

#include <unistd.h>

#include <set>

#include "parlor/io/resource.hpp"
#include "parlor/io/workbook/workbook.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/lists/lists.hpp"

namespace parlor::word {

Document read_words(const std::string& path, const Warn& warn) {
  if (auto list = read_hunspell_pair(path, warn)) return std::move(list->entries);
  return read_list(workbook::read_sheet_or_text(path, {}, warn), warn).entries;
}

Document builtin_words() { return {"(built-in list)", std::string(resource("words/english.txt"))}; }

Document system_words(const Warn& warn) {
  constexpr const char* path = "/usr/share/dict/words";
  return ::access(path, R_OK) == 0 ? Document::read(path, warn) : builtin_words();
}

std::vector<std::string_view> categories_of(const Document& list) {
  std::vector<std::string_view> categories;
  std::set<std::string> seen{""};
  for_each_entry(list, [&](const Entry& entry) {
    if (seen.insert(caseless(entry.category)).second) categories.push_back(entry.category);
  });
  return categories;
}

}  // namespace parlor::word
