// What a player reads and types in one language, from its file in share/languages/.
#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A phrase is looked up by its English words, so English needs no file.
class Phrasebook {
 public:
  using Entries = std::map<std::string_view, std::string_view>;

  /// A language that has no file speaks English.
  explicit Phrasebook(std::string_view code = "en");

  /// English, and then each language that has a file.
  static std::vector<std::string_view> codes();

  /// The language that is spoken.
  std::string_view code() const { return code_; }
  const Entries& entries() const { return entries_; }

  /// The phrase in this language, with `values` in place of its {}s.
  template <class... Values>
  std::string say(std::string_view phrase, const Values&... values) const {
    return fmt::format(fmt::runtime(translated(phrase)), values...);
  }

  /// One of two phrases about `count`.
  std::string counted(std::size_t count, std::string_view one, std::string_view many) const {
    return say(count == 1 ? one : many, count);
  }

  /// The words of a list such as "@yes", the usual one first; none in English.
  std::vector<std::string_view> words(std::string_view list) const;

  /// Whether `typed` is in that list, in any case.
  bool has_word(std::string_view list, std::string_view typed) const;

 private:
  std::string_view translated(std::string_view phrase) const;

  std::string_view code_ = "en";
  Entries entries_;
};

}  // namespace parlor
