// A file of words or phrases, one a line, each with an optional tab and category.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/io/document.hpp"
#include "parlor/text/scan.hpp"
#include "parlor/text/strings.hpp"

namespace parlor::word {

struct Entry {
  std::string_view text;
  std::string_view category = {};
  /// If so, each byte of the text is a slot; most lines of most lists are like that.
  bool is_plain = false;
};

/// Calls `visit(entry)` for each line of `list` that is not blank.
template <class Visit>
void for_each_entry(const Document& list, Visit visit) {
  for (std::string_view rest = list.text(); !rest.empty();) {
    const std::size_t plain = find_byte(rest, [](auto byte) { return byte <= ' '; });
    if (plain > 0 && plain < rest.size() && rest[plain] == '\n') {
      visit(Entry{{rest.data(), plain}, {}, true});
      rest.remove_prefix(plain + 1);
      continue;
    }
    std::string_view line = trim_left(take_until(rest, '\n'));
    const std::string_view text = trim_right(take_until(line, '\t'));
    if (!text.empty()) visit(Entry{text, trim(take_until(line = trim_left(line), '\t'))});
  }
}

/// Reads `path` into this format, from a sheet or any other kind of list that wordmask takes.
Document read_words(const std::string& path, const Warn& warn = {});

/// English words that are fit for a classroom. Stored seeds rely on them staying as they are.
Document builtin_words();

/// The system's dictionary if there is one, and otherwise the built-in words.
Document system_words(const Warn& warn = {});

/// In order of first appearance, and each once in any case.
std::vector<std::string_view> categories_of(const Document& list);

}  // namespace parlor::word
