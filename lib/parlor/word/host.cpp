#include "parlor/word/host.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "parlor/text/unicode.hpp"
#include "parlor/word/mask.hpp"

namespace parlor::word {
namespace {

std::vector<Word> words_of(const std::vector<std::string_view>& texts, const Alphabet& alphabet) {
  std::vector<Word> words;
  words.reserve(texts.size());
  for (const std::string_view text : texts) words.push_back(make_word(text, alphabet));
  return words;
}

/// The slots that a letter would reveal, as they would be shown but for case and normal form.
using Look = std::vector<std::pair<std::size_t, std::string>>;

Look look_of(const Word& word, const Letter& letter) {
  Look look;
  for (std::size_t index = 0; index < word.size(); ++index) {
    if (word[index].letter == letter) look.emplace_back(index, caseless(word[index].text));
  }
  return look;
}

}  // namespace

Host::Host(const std::vector<std::string_view>& secrets, const Alphabet& alphabet,
           std::optional<std::size_t> lives)
    : secrets_(words_of(secrets, alphabet)), round_(secrets_.at(0), lives) {}

Result Host::play(const Guess& guess) {
  if (secrets_.size() > 1 && round_.status() == Status::playing) {
    if (guess.kind == Guess::Kind::letter) {
      keep_largest_family(guess.letters.front());
    } else if (const auto named = std::ranges::find(secrets_, guess.letters, letters);
               named != secrets_.end()) {
      secrets_.erase(named);
    }
    round_.swap_secret(secrets_.front());
  }
  return round_.play(guess);
}

Letter Host::hint() const {
  const std::vector<std::size_t> hidden = hidden_slots(round_.word());
  std::map<Letter, std::size_t> holders;
  for (const Word& secret : secrets_) {
    std::set<Letter> held;
    for (const std::size_t index : hidden) held.insert(secret[index].letter);
    for (const Letter& letter : held) ++holders[letter];
  }
  const auto most =
      std::ranges::max_element(holders, {}, [](const auto& one) { return one.second; });
  return most == holders.end() ? Letter() : most->first;
}

// Of equal families, the one that reveals fewest slots, then the one whose first word comes first.
void Host::keep_largest_family(const Letter& letter) {
  std::map<Look, std::vector<std::size_t>> families;
  for (std::size_t index = 0; index < secrets_.size(); ++index) {
    families[look_of(secrets_[index], letter)].push_back(index);
  }
  const auto best = std::ranges::min_element(families, {}, [](const auto& family) {
    return std::tuple(-std::ssize(family.second), family.first.size(), family.second.front());
  });
  std::vector<Word> kept;
  for (const std::size_t index : best->second) kept.push_back(std::move(secrets_[index]));
  secrets_ = std::move(kept);
}

}  // namespace parlor::word
