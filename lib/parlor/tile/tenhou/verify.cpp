#include "parlor/tile/tenhou/verify.hpp"

#include <fmt/ranges.h>

namespace parlor::tile::tenhou {
namespace {

Numbers ids_of(std::span<const Tile> tiles) {
  Numbers ids;
  for (const Tile tile : tiles) ids.push_back(tile.id);
  return ids;
}

std::string listed(const Numbers& numbers) {
  return numbers.empty() ? "nothing" : fmt::to_string(fmt::join(numbers, ","));
}

struct Comparison {
  std::string round;
  std::vector<std::string>& mismatches;

  void whole(std::string_view what, const Numbers& logged, const Numbers& seeded) {
    if (logged == seeded) return;
    mismatches.push_back(fmt::format("{}: {}: the log has {}, but the seed gives {}", round, what,
                                     listed(logged), listed(seeded)));
  }

  /// A round uses only the first of the tiles that lie ready.
  void each(std::string_view what, const Numbers& logged, std::span<const Tile> ready) {
    for (std::size_t i = 0; i < logged.size(); ++i) {
      whole(fmt::format("{} {}", what, i + 1), {logged[i]},
            i < ready.size() ? ids_of(ready.subspan(i, 1)) : Numbers());
    }
  }
};

void compare_round(const Round& round, const Wall& wall, Stacking stacking, Comparison compare) {
  const Deal deal(wall, stacking);
  const std::size_t seats = seat_count(wall.set());
  for (std::size_t player = 0; player < round.hands.size(); ++player) {
    const auto seat = static_cast<Seat>((player + seats - round.dealer) % seats);
    compare.whole(fmt::format("hand of player {}", player), round.hands.at(player),
                  player < seats ? ids_of(deal.hand(seat)) : Numbers());
  }
  const auto die = [&](std::size_t i) { return static_cast<std::uint32_t>(wall.dice().at(i)); };
  compare.whole("dice", round.dice, {die(0), die(1)});
  compare.each("draw", round.live_draws, deal.live());
  compare.each("replacement tile", round.replacement_draws, deal.replacements());
  compare.each("dora indicator", round.dora, deal.dora());
  for (const Numbers& dora : round.dora_at_wins) compare.each("winner's dora", dora, deal.dora());
  for (const Numbers& ura : round.ura_at_wins) compare.each("winner's ura", ura, deal.ura());
}

}  // namespace

std::vector<std::string> find_mismatches(const Log& log) {
  std::vector<std::string> mismatches;
  Shuffler shuffler(log.seed, log.set);
  for (std::size_t number = 0; number < log.rounds.size(); ++number) {
    const Round& round = log.rounds[number];
    const std::string name =
        fmt::format("round {}, honba {} (wall {})", round.name(), round.honba, number);
    compare_round(round, shuffler.next(), log.seed.stacking, {name, mismatches});
  }
  return mismatches;
}

}  // namespace parlor::tile::tenhou
