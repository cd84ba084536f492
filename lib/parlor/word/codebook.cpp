#include "parlor/word/codebook.hpp"

#include <utility>

#include "parlor/text/unicode.hpp"
#include "parlor/text/utf8.hpp"

namespace parlor::word {

Codebook::Codebook(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

// A letter is filed under its own spelling too, which is where its equals find it.
Code Codebook::code_of(std::string_view cluster) {
  const bool is_one_byte = cluster.size() == 1 && is_ascii(cluster.front()) && cluster != "\r";
  if (is_one_byte && by_byte_[byte_of(cluster.front())] != 0) {
    return by_byte_[byte_of(cluster.front())];
  }
  if (const auto known = by_cluster_.find(cluster); known != by_cluster_.end()) {
    if (is_one_byte) by_byte_[byte_of(cluster.front())] = known->second;
    return known->second;
  }
  constexpr std::size_t bytes_per_entry = 128;
  bytes_ += bytes_per_entry + 3 * cluster.size();
  const Letter letter = alphabet_.letter_of(cluster);
  const auto fresh = static_cast<Code>(size() + (letter.empty() ? 0 : 1));
  const auto [entry, is_new] =
      by_cluster_.emplace(letter.empty() ? std::string(cluster) : letter, fresh);
  if (is_new) texts_.push_back(entry->first);
  return by_cluster_.emplace(cluster, entry->second).first->second;
}

Codes Codebook::encode(std::string_view text) {
  Codes codes;
  encode(text, codes);
  return codes;
}

// Most words are of ASCII that has been met before. CR is left out of that, since LF may join it.
void Codebook::encode(std::string_view text, Codes& codes) {
  if (codes.size() != text.size()) codes.resize(text.size());
  std::size_t known = 0;
  while (known < text.size() && (codes[known] = by_byte_[byte_of(text[known])]) != 0) ++known;
  if (known == text.size()) return;
  codes.clear();
  const std::string slots = alphabet_.spelled_out(text);
  text = slots;
  while (!text.empty()) codes += code_of(take_cluster(text));
}

}  // namespace parlor::word
