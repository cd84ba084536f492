#include "parlor/word/solve/dictionary.hpp"

#include <unordered_set>
#include <utility>

#include "parlor/word/solve/tally.hpp"
#include "parlor/word/word_list.hpp"

namespace parlor::word {

Dictionary::Dictionary(Document list, const Alphabet& alphabet)
    : list_(std::move(list)), codebook_(alphabet) {}

std::vector<Candidate> Dictionary::fitting(const Pattern& pattern) {
  const std::size_t size = pattern.size();
  const Shelf& words = shelf(size);
  std::vector<Candidate> found;
  std::unordered_set<CodesView> seen;
  for (std::size_t row = 0; row < words.texts.size(); ++row) {
    const CodesView codes = CodesView(words.codes).substr(row * size, size);
    if (pattern.fits(codes) && seen.insert(codes).second)
      found.push_back({words.texts[row], codes});
  }
  return found;
}

const Codes& Dictionary::common_letters() {
  if (!common_letters_.empty()) return common_letters_;
  std::unordered_set<Codes> different;
  for_each_entry(list_,
                 [&](const Entry& entry) { different.insert(codebook_.encode(entry.text)); });
  std::vector<Candidate> all;
  all.reserve(different.size());
  for (const Codes& codes : different) all.push_back({{}, codes});
  for (const Tally& tally : count_letters(all, Pattern({}, codebook_), codebook_)) {
    common_letters_ += tally.letter;
  }
  return common_letters_;
}

const Dictionary::Shelf& Dictionary::shelf(std::size_t size) {
  const auto [place, is_new] = shelves_.try_emplace(size);
  Shelf& shelf = place->second;
  if (!is_new) return shelf;
  for_each_entry(list_, [&](const Entry& entry) {
    if (entry.is_plain ? entry.text.size() != size : entry.text.size() < size) return;
    const std::size_t start = shelf.codes.size();
    codebook_.append(shelf.codes, entry.text);
    if (shelf.codes.size() == start + size) {
      shelf.texts.push_back(entry.text);
    } else {
      shelf.codes.resize(start);
    }
  });
  return shelf;
}

}  // namespace parlor::word
