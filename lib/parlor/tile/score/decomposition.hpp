// The ways to decompose a complete hand into sets and a pair, each with the wait that it won on.
#pragma once

#include <bit>
#include <functional>
#include <utility>

#include "parlor/tile/score.hpp"

namespace parlor::tile {

/// The kinds that are written like "19m" or "567z".
constexpr KindSet kinds_in(std::string_view text) {
  KindSet kinds = 0;
  KindSet ranks = 0;
  for (const char c : text) {
    if (c <= '9') {
      ranks |= KindSet{1} << (c - '1');
    } else {
      kinds |= std::exchange(ranks, 0) << suit_letters.find(c) * ranks_per_suit;
    }
  }
  return kinds;
}

inline constexpr KindSet terminal_set = kinds_in("19m19p19s");
inline constexpr KindSet wind_set = kinds_in("1234z");
inline constexpr KindSet dragon_set = kinds_in("567z");
inline constexpr KindSet honor_set = wind_set | dragon_set;
inline constexpr KindSet major_set = terminal_set | honor_set;
inline constexpr KindSet run_starts = kinds_in("1234567m1234567p1234567s");
inline constexpr std::size_t east_kind = 27;
inline constexpr std::size_t north_kind = 30;

constexpr KindSet bit_of(Seat wind) { return kind_bit(east_kind + static_cast<std::size_t>(wind)); }

enum class Form { sets, seven_pairs, thirteen_orphans };

/// Ryanmen, shanpon, kanchan, penchan and tanki.
enum class Wait { two_sided, two_pairs, middle, edge, pair };

struct Decomposition {
  const HandLine& line;
  const ScoringRules& rules;
  /// The concealed tiles with the winning one.
  const Hand& concealed;
  /// Those of the calls too.
  KindSet kinds = 0;
  bool is_closed = true;

  Form form = Form::sets;
  Wait wait = Wait::pair;
  /// Each run by its lowest tile.
  Hand runs = {};
  /// Kans are among both of these; a triplet that a ron completes is not concealed.
  KindSet triplets = 0;
  KindSet concealed_triplets = 0;
  KindSet kans = 0;
  KindSet pair = 0;

  const Circumstances& declared() const { return line.circumstances; }
  KindSet winning() const { return kind_bit(line.winning->kind()); }

  /// Whether every tile is one of these.
  bool has_only(KindSet allowed) const { return (kinds & ~allowed) == 0; }

  /// The pairs that give fu.
  KindSet valued_kinds() const { return dragon_set | bit_of(line.seat) | bit_of(line.round); }
};

/// Calls `visit` for each decomposition of a hand of 14 tiles, calls included; none if it is
/// incomplete.
void for_each_decomposition(const HandLine& line, const ScoringRules& rules,
                            const std::function<void(const Decomposition&)>& visit);

}  // namespace parlor::tile
