#include "parlor/word/solve/unlisted.hpp"

#include <algorithm>
#include <utility>

#include "parlor/word/solve/play_out.hpp"
#include "parlor/word/solve/tally.hpp"

namespace parlor::word {
namespace {

/// How many listed words the model of spelling counts for.
constexpr std::uint64_t imagined_words = 6;

/// A longer run of letters is taken in pieces, which bounds the memory.
constexpr std::size_t longest_word = 64;

constexpr std::size_t opening_turns = 6;
constexpr std::size_t most_openings = 100'000;

}  // namespace

UnlistedSolver::Chances UnlistedSolver::with_fitting_words(const Pattern& pattern, Chances imagined,
                                                           std::uint64_t weight) {
  const std::vector<Candidate> words = dictionary_.fitting(pattern);
  for (auto& [letter, chance] : imagined) chance *= weight;
  for (const Tally& tally : count_letters(words, pattern, dictionary_.codebook())) {
    imagined[tally.letter] += tally.words * sure;
  }
  for (auto& [letter, chance] : imagined) chance /= words.size() + weight;
  return imagined;
}

UnlistedSolver::Chances UnlistedSolver::chances_in_word(const Pattern& word) {
  Codebook& codebook = dictionary_.codebook();
  const std::vector<Chance> chances = spelling_.chances(word, codebook);
  Chances imagined;
  for (std::size_t at = 0; at < chances.size(); ++at) {
    imagined[codebook.code_of(spelling_.letters()[at])] = chances[at];
  }
  return with_fitting_words(word, std::move(imagined), imagined_words);
}

std::optional<Code> UnlistedSolver::hint(const Pattern& pattern) {
  const auto is_in_word = [&](std::size_t slot) {
    return pattern.is_blank(slot) || Codebook::is_letter(pattern.shown()[slot]);
  };
  Chances chances;
  bool is_hidden = false;
  bool is_phrase = false;
  for (std::size_t first = 0, end = 0; first < pattern.size(); first = std::max(end, first + 1)) {
    bool has_blank = false;
    for (end = first; end < pattern.size() && end - first < longest_word && is_in_word(end);
         ++end) {
      has_blank = has_blank || pattern.is_blank(end);
    }
    if (!has_blank) continue;
    is_hidden = true;
    is_phrase = end - first < pattern.size();
    for (const auto& [letter, chance] :
         chances_in_word(is_phrase ? pattern.part(first, end - first) : pattern)) {
      chances[letter] = either(chances[letter], chance);
    }
  }
  if (!is_hidden) return std::nullopt;
  if (is_phrase) chances = with_fitting_words(pattern, std::move(chances), 1);

  const Codes letters = open_letters(dictionary_, pattern);  // Of equals, the commoner wins.
  if (letters.empty()) return std::nullopt;
  return std::ranges::max(letters, {}, [&](Code code) { return chances[code]; });
}

Rating UnlistedSolver::rate(std::string_view secret, std::size_t lives) {
  if (dictionary_.shed_codes() || openings_.size() > most_openings) openings_.clear();
  Codebook& codebook = dictionary_.codebook();
  const Codes codes = codebook.encode(secret);
  return play_out(codes, lives, codebook, [&](const Pattern& pattern, const Codes& tried) {
    if (tried.size() >= opening_turns || codes.size() > longest_word) return hint(pattern);
    const auto [known, is_new] = openings_.try_emplace(pattern.shown() + Code{0} + tried);
    if (is_new) known->second = hint(pattern);
    return known->second;
  });
}

}  // namespace parlor::word
