#include "parlor/word/solve/spelling.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "parlor/word/word_list.hpp"

namespace parlor::word {
namespace {

constexpr std::uint32_t longest_gram = 6;
constexpr std::size_t most_letters = 126;

/// What Kneser-Ney takes off each count, in tenths.
constexpr std::uint64_t discount = 9;

/// A step is pruned if it has less than 2^-this of the weight of its slot.
constexpr int pruning_bits = 11;

/// Scales weights so that they add up to about 2^20, and none becomes 0.
void normalise(std::vector<std::uint64_t>& weights) {
  const int shift =
      static_cast<int>(std::bit_width(std::reduce(weights.begin(), weights.end()))) - 20;
  for (std::uint64_t& weight : weights)
    weight = (shift > 0 ? weight >> shift : weight << -shift) | 1;
}

}  // namespace

Spelling::Spelling(Dictionary& dictionary) {
  Codebook& codebook = dictionary.codebook();
  for (const Code code : dictionary.common_letters().substr(0, most_letters)) {
    symbols_.emplace(codebook.text_of(code), letters_.size());
    letters_.push_back(codebook.text_of(code));
  }
  std::vector<Symbol> by_code;
  by_code.reserve(codebook.size());
  for (Code code = 0; code < codebook.size(); ++code)
    by_code.push_back(symbol_of(codebook.text_of(code)));

  std::vector<Codes> words;
  for_each_entry(dictionary.list(), [&](const Entry& entry) {
    const Codes codes = codebook.encode(entry.text);
    for (auto begin = codes.begin(); begin < codes.end();) {
      const auto end = std::find_if_not(begin, codes.end(), Codebook::is_letter);
      if (end != begin) words.emplace_back(begin, end);
      begin = end == codes.end() ? end : end + 1;
    }
  });
  std::ranges::sort(words);
  // NOLINTNEXTLINE(modernize-use-ranges): clang 14 cannot compile a subrange of libstdc++ 12.
  words.erase(std::unique(words.begin(), words.end()), words.end());

  start_ = extend(0, edge(), 0);
  std::vector<Symbol> symbols;
  for (const Codes& word : words) {
    symbols.clear();
    for (const Code code : word) symbols.push_back(by_code.at(code));
    symbols.push_back(edge());
    count(symbols);
  }
  places_.resize(grams_.size());
}

Spelling::Symbol Spelling::symbol_of(const Letter& letter) const {
  const auto found = symbols_.find(letter);
  return found == symbols_.end() ? edge() - 1 : found->second;
}

Spelling::GramId Spelling::extend(GramId gram, Symbol symbol, GramId suffix) {
  for (GramId child = grams_[gram].first_child; child != 0; child = grams_[child].next_sibling) {
    if (grams_[child].last == symbol) return child;
  }
  const auto child = static_cast<GramId>(grams_.size());
  grams_.push_back({.suffix = suffix,
                    .last = symbol,
                    .length = grams_[gram].length + 1,
                    .next_sibling = grams_[gram].first_child});
  grams_[gram].first_child = child;
  ++grams_[suffix].lefts;
  return child;
}

void Spelling::count(std::span<const Symbol> word) {
  std::vector<GramId> contexts{0, start_};  // By their length.
  for (const Symbol symbol : word) {
    GramId shorter = 0;
    for (GramId& context : contexts) {
      const GramId gram = extend(context, symbol, shorter);
      ++grams_[gram].count;
      context = std::exchange(shorter, gram);
    }
    if (contexts.size() < longest_gram) contexts.push_back(shorter);
  }
}

// It recurses no deeper than the longest gram.
std::size_t Spelling::steps_from(GramId state) {
  if (grams_[state].steps != SIZE_MAX) return grams_[state].steps;
  const std::size_t size = edge() + 1;
  const std::size_t lower = state == 0 ? 0 : steps_from(grams_[state].suffix);
  const std::size_t own = grams_[state].steps = steps_.size();
  steps_.resize(own + size, {static_cast<std::uint32_t>(sure / size), 0});
  if (state != 0) std::copy_n(&steps_[lower], size, &steps_[own]);

  // Lower orders use Kneser-Ney's continuation counts: how many different letters come before.
  const auto tenths_of = [](const Gram& gram) {
    return 10 * std::uint64_t{gram.lefts > 0 ? gram.lefts : std::max(gram.count, 1U)};
  };
  std::uint64_t total = 0;
  std::uint64_t spared = 0;
  for (GramId child = grams_[state].first_child; child != 0; child = grams_[child].next_sibling) {
    total += tenths_of(grams_[child]);
    spared += discount;
  }
  if (total == 0) return own;
  for (Step& step : std::span(steps_).subspan(own)) {
    step.chance = static_cast<std::uint32_t>(step.chance * spared / total + 1);
  }
  for (GramId child = grams_[state].first_child; child != 0; child = grams_[child].next_sibling) {
    const Gram& gram = grams_[child];
    Step& step = steps_[own + gram.last];
    step.chance += static_cast<std::uint32_t>((tenths_of(gram) - discount) * sure / total);
    step.next = gram.length < longest_gram ? child : gram.suffix;
  }
  return own;
}

Spelling::Layer Spelling::advance(const Layer& from, std::span<const Symbol> allowed) {
  std::uint64_t total = 0;
  std::uint64_t most = 0;  // It bounds the pruning, so that some step is always left.
  for (std::size_t at = 0; at < from.states.size(); ++at) {
    const std::size_t steps = steps_from(from.states[at]);
    for (const Symbol symbol : allowed) {
      const std::uint64_t weight = from.weights[at] * steps_[steps + symbol].chance;
      total += weight;
      most = std::max(most, weight);
    }
  }
  const std::uint64_t least = std::min(total >> pruning_bits, most);
  Layer to;
  for (std::uint32_t at = 0; at < from.states.size(); ++at) {
    const std::size_t steps = steps_from(from.states[at]);
    for (const Symbol symbol : allowed) {
      const auto [chance, next] = steps_[steps + symbol];
      if (from.weights[at] * chance < least) continue;
      std::uint32_t& place = places_[next];
      if (place >= to.states.size() || to.states[place] != next) {
        place = static_cast<std::uint32_t>(to.states.size());
        to.states.push_back(next);
        to.weights.push_back(0);
      }
      to.weights[place] += from.weights[at] * chance;
      to.arcs.push_back({at, place, symbol, chance});
    }
  }
  normalise(to.weights);
  return to;
}

std::vector<Chance> Spelling::chances(const Pattern& word, Codebook& codebook) {
  std::vector<Symbol> hidden{edge() - 1};
  for (Symbol symbol = 0; symbol < letters_.size(); ++symbol) {
    if (word.may_hide(codebook.code_of(letters_[symbol]))) hidden.push_back(symbol);
  }
  std::vector<Layer> layers{{{start_}, {sure}, {}}};
  for (std::size_t slot = 0; slot <= word.size(); ++slot) {
    if (slot < word.size() && word.is_blank(slot)) {
      layers.push_back(advance(layers.back(), hidden));
    } else {
      const Symbol shown =
          slot < word.size() ? symbol_of(codebook.text_of(word.shown()[slot])) : edge();
      layers.push_back(advance(layers.back(), {&shown, 1}));
    }
  }

  std::vector<Chance> chances(letters_.size());
  std::vector<std::uint64_t> ahead(layers.back().states.size(), 1);
  for (std::size_t slot = word.size() + 1; slot-- > 0;) {
    const Layer& from = layers[slot];
    std::vector<std::uint64_t> behind(from.states.size());
    std::vector<std::uint64_t> by_symbol(edge() + 1);
    normalise(ahead);
    for (const Arc& arc : layers[slot + 1].arcs) {
      behind[arc.from] += arc.chance * ahead[arc.to];
      by_symbol[arc.symbol] += from.weights[arc.from] * arc.chance * ahead[arc.to];
    }
    ahead = std::move(behind);
    if (slot == word.size() || !word.is_blank(slot)) continue;
    const std::uint64_t unit = std::reduce(by_symbol.begin(), by_symbol.end()) / sure + 1;
    for (Symbol symbol = 0; symbol < chances.size(); ++symbol) {
      chances[symbol] = either(chances[symbol], by_symbol[symbol] / unit);
    }
  }
  return chances;
}

}  // namespace parlor::word
