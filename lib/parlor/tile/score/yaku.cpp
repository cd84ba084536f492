// The yaku, as Tenhou plays them. To add one, add a line to a table; they print in this order.
#include "parlor/tile/score/yaku.hpp"

namespace parlor::tile {
namespace {

using R = const Reading&;
using std::popcount;

struct Rule {
  std::string_view name;
  /// 0 for an open hand means that it must be closed.
  int closed_han;
  int open_han;
  bool (*holds)(R);
};

struct Yakuman {
  std::string_view name;
  bool (*holds)(R);
  /// Whether it counts twice, under the rule of double yakuman.
  bool (*is_double)(R) = [](R) { return false; };
};

constexpr KindSet one_suit = kinds_in("123456789m");

/// The ranks that some kinds have in all three suits.
constexpr KindSet in_all_suits(KindSet kinds) {
  return kinds & kinds >> 9 & kinds >> 18 & one_suit;
}

int count_suits(R r) {
  return static_cast<int>((r.kinds & one_suit) != 0) +
         static_cast<int>((r.kinds & one_suit << 9) != 0) +
         static_cast<int>((r.kinds & one_suit << 18) != 0);
}

bool has_honors(R r) { return (r.kinds & honor_set) != 0; }
bool has_triplet(R r, KindSet kind) { return (r.triplets & kind) != 0; }
int count_twin_runs(R r) { return popcount(r.runs.held(2)) + popcount(r.runs.held(4)); }

/// Whether there is a run, and every set and the pair have a terminal or an honor.
bool is_outside(R r) {
  return r.runs.size() > 0 && (r.runs.held() & ~kinds_in("17m17p17s")) == 0 &&
         ((r.triplets | r.pair) & ~major_set) == 0;
}

bool has_straight(R r) {
  const KindSet runs = r.runs.held();
  return (runs & runs >> 3 & runs >> 6 & kinds_in("1m1p1s")) != 0;
}

bool is_nine_gates(R r) {
  return r.line.calls.empty() && !has_honors(r) && count_suits(r) == 1 && popcount(r.kinds) == 9 &&
         popcount(r.concealed.held(3) & terminal_set) == 2;
}

/// Whether the wait was the pure nine-sided one, 1112345678999.
bool is_nine_sided(R r) { return r.concealed.count(r.line.winning->kind()) % 2 == 0; }

// clang-format off
constexpr auto ordinary_yaku = std::to_array<Rule>({
  {"riichi",          1, 0, [](R r) { return r.declared().riichi &&
                                             !r.declared().double_riichi; }},
  {"double-riichi",   2, 0, [](R r) { return r.declared().double_riichi; }},
  {"ippatsu",         1, 0, [](R r) { return r.declared().ippatsu; }},
  {"tsumo",           1, 0, [](R r) { return r.line.is_tsumo; }},
  {"chankan",         1, 1, [](R r) { return r.declared().chankan; }},
  {"rinshan",         1, 1, [](R r) { return r.declared().rinshan; }},
  {"haitei",          1, 1, [](R r) { return r.declared().haitei; }},
  {"houtei",          1, 1, [](R r) { return r.declared().houtei; }},
  {"pinfu",           1, 0, is_pinfu},
  {"tanyao",          1, 1, [](R r) { return r.has_only(~major_set) &&
                                             (r.is_closed || r.rules.kuitan); }},
  {"iipeikou",        1, 0, [](R r) { return count_twin_runs(r) == 1; }},
  {"seat-wind",       1, 1, [](R r) { return has_triplet(r, bit_of(r.line.seat)); }},
  {"round-wind",      1, 1, [](R r) { return has_triplet(r, bit_of(r.line.round)); }},
  {"haku",            1, 1, [](R r) { return has_triplet(r, kinds_in("5z")); }},
  {"hatsu",           1, 1, [](R r) { return has_triplet(r, kinds_in("6z")); }},
  {"chun",            1, 1, [](R r) { return has_triplet(r, kinds_in("7z")); }},
  {"chiitoitsu",      2, 0, [](R r) { return r.form == Form::seven_pairs; }},
  {"chanta",          2, 1, [](R r) { return is_outside(r) && has_honors(r); }},
  {"ittsu",           2, 1, has_straight},
  {"sanshoku",        2, 1, [](R r) { return in_all_suits(r.runs.held()) != 0; }},
  {"sanshoku-doukou", 2, 2, [](R r) { return in_all_suits(r.triplets) != 0; }},
  {"sankantsu",       2, 2, [](R r) { return popcount(r.kans) == 3; }},
  {"toitoi",          2, 2, [](R r) { return popcount(r.triplets) == 4; }},
  {"sanankou",        2, 2, [](R r) { return popcount(r.concealed_triplets) == 3; }},
  {"shousangen",      2, 2, [](R r) { return popcount(r.triplets & dragon_set) == 2 &&
                                             (r.pair & dragon_set) != 0; }},
  {"honroutou",       2, 2, [](R r) { return r.has_only(major_set); }},
  {"ryanpeikou",      3, 0, [](R r) { return count_twin_runs(r) == 2; }},
  {"junchan",         3, 2, [](R r) { return is_outside(r) && !has_honors(r); }},
  {"honitsu",         3, 2, [](R r) { return count_suits(r) == 1 && has_honors(r); }},
  {"chinitsu",        6, 5, [](R r) { return count_suits(r) == 1 && !has_honors(r); }},
});

constexpr auto all_yakuman = std::to_array<Yakuman>({
  {"tenhou",      [](R r) { return r.declared().tenhou; }},
  {"chiihou",     [](R r) { return r.declared().chiihou; }},
  {"daisangen",   [](R r) { return popcount(r.triplets & dragon_set) == 3; }},
  {"suuankou",    [](R r) { return popcount(r.concealed_triplets) == 4; },
                  [](R r) { return r.wait == Wait::pair; }},
  {"tsuuiisou",   [](R r) { return r.has_only(honor_set); }},
  {"ryuuiisou",   [](R r) { return r.has_only(kinds_in("23468s6z")); }},
  {"chinroutou",  [](R r) { return r.has_only(terminal_set); }},
  {"chuuren",     is_nine_gates, is_nine_sided},
  {"kokushi",     [](R r) { return r.form == Form::thirteen_orphans; },
                  [](R r) { return r.pair == r.winning(); }},
  {"daisuushii",  [](R r) { return popcount(r.triplets & wind_set) == 4; },
                  [](R) { return true; }},
  {"shousuushii", [](R r) { return popcount(r.triplets & wind_set) == 3 &&
                                   (r.pair & wind_set) != 0; }},
  {"suukantsu",   [](R r) { return popcount(r.kans) == 4; }},
});
// clang-format on

std::size_t kind_after(std::size_t indicator, Set set) {
  const Tile tile = Tile::of_kind(indicator);
  if (set == Set::sanma && indicator == 0) return ranks_per_suit - 1;
  if (indicator == north_kind) return east_kind;
  if (indicator == kind_count - 1) return north_kind + 1;
  return tile.rank() == ranks_per_suit ? indicator + 1 - ranks_per_suit : indicator + 1;
}

std::size_t count_dora(R r, const Hand& indicators) {
  std::size_t dora = 0;
  for (KindSet left = indicators.held(); left != 0; left &= left - 1) {
    const auto indicator = static_cast<std::size_t>(std::countr_zero(left));
    const std::size_t kind = kind_after(indicator, r.line.set);
    std::size_t copies = r.concealed.count(kind) + (kind == north_kind ? r.line.kita : 0);
    for (const auto& [call, low] : r.line.calls) {
      if (call == Call::Kind::chi && kind - low.kind() < 3) ++copies;
      if (call != Call::Kind::chi && kind == low.kind())
        copies += call == Call::Kind::pon ? 3U : 4U;
    }
    dora += copies * indicators.count(indicator);
  }
  return dora;
}

}  // namespace

bool is_pinfu(const Reading& reading) {
  return reading.runs.size() == 4 && reading.wait == Wait::two_sided && reading.is_closed &&
         (reading.pair & reading.valued_kinds()) == 0;
}

std::vector<Yaku> yakuman_of(const Reading& reading) {
  std::vector<Yaku> found;
#pragma GCC unroll 64
  for (const Yakuman& rule : all_yakuman) {
    if (!rule.holds(reading)) continue;
    const bool is_double = reading.rules.double_yakuman && rule.is_double(reading);
    found.push_back({rule.name, is_double ? 2 * yakuman_han : yakuman_han});
  }
  return found;
}

std::vector<Yaku> yaku_of(const Reading& reading) {
  std::vector<Yaku> found;
  found.reserve(8);
#pragma GCC unroll 64
  for (const Rule& rule : ordinary_yaku) {
    const int han = reading.is_closed ? rule.closed_han : rule.open_han;
    if (han > 0 && rule.holds(reading)) found.push_back({rule.name, han});
  }
  return found;
}

void add_dora(const Reading& reading, std::vector<Yaku>& yaku) {
  const auto add = [&](std::string_view name, std::size_t han) {
    if (han > 0) yaku.push_back({name, static_cast<int>(han)});
  };
  add("dora", count_dora(reading, reading.line.dora) + reading.line.kita);
  add("ura", count_dora(reading, reading.line.ura));
  add("aka", reading.line.red_fives);
}

}  // namespace parlor::tile
