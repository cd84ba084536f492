#include "parlor/io/phrasebook.hpp"

#include <algorithm>

#include "parlor/io/resource.hpp"
#include "parlor/text/lines.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"

namespace parlor {

Phrasebook::Phrasebook(std::string_view code) {
  if (code == code_) return;
  const std::vector<std::string_view> known = codes();
  const auto found = std::ranges::find(known, code);
  if (found == known.end()) return;
  code_ = *found;
  constexpr std::string_view sign = " = ";
  for (Lines lines(resource(fmt::format("languages/{}.txt", code)));
       const auto line = lines.next();) {
    const std::size_t at = line->find(sign);
    if (at != line->npos && !line->starts_with('#'))
      entries_.emplace(line->substr(0, at), line->substr(at + sign.size()));
  }
}

std::vector<std::string_view> Phrasebook::codes() {
  std::vector<std::string_view> found{"en"};
  for (std::string_view name : resource_names()) {
    if (consume(name, "languages/")) found.push_back(take_until(name, '.'));
  }
  return found;
}

std::vector<std::string_view> Phrasebook::words(std::string_view list) const {
  const auto entry = entries_.find(list);
  if (entry == entries_.end()) return {};
  std::vector<std::string_view> found = split_words(entry->second, ",");
  for (std::string_view& word : found) word = trim(word);
  return found;
}

bool Phrasebook::has_word(std::string_view list, std::string_view typed) const {
  return std::ranges::any_of(
      words(list), [&](std::string_view word) { return caseless(word) == caseless(typed); });
}

std::string_view Phrasebook::translated(std::string_view phrase) const {
  const auto entry = entries_.find(phrase);
  return entry == entries_.end() ? phrase : entry->second;
}

}  // namespace parlor
