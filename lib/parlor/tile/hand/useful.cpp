#include "parlor/tile/hand/useful.hpp"

#include <algorithm>
#include <tuple>

#include "parlor/io/error.hpp"
#include "parlor/tile/classes.hpp"
#include "parlor/tile/hand/shanten.hpp"
#include "parlor/tile/notation.hpp"

namespace parlor::tile {
namespace {

/// By kind, the copies that may still be drawn.
using Unseen = std::array<std::size_t, kind_count>;

Unseen unseen_by(const Hand& hand, const Hand& seen) {
  Unseen unseen{};
  for (const Tile tile : kinds) {
    const std::size_t known = hand.count(tile.kind()) + seen.count(tile.kind());
    if (known > copies_per_kind) {
      throw Error("a fifth copy of {}, between the hand and the tiles seen", spell(tile));
    }
    unseen.at(tile.kind()) = copies_per_kind - known;
  }
  return unseen;
}

Outlook look_out(const Hand& hand, const Unseen& unseen, Set set) {
  Outlook outlook{shanten_of(hand, set).least()};
  for (const Tile tile : kinds) {
    Hand drawn = hand;
    if (!is_in(set, tile) || !drawn.add(tile.kind()) ||
        shanten_of(drawn, set).least() >= outlook.shanten)
      continue;
    outlook.useful.push_back(tile);
    outlook.count += unseen.at(tile.kind());
  }
  return outlook;
}

}  // namespace

Outlook outlook_of(const Hand& hand, const Hand& seen) {
  return outlook_of(hand, seen, Set::riichi);
}

Outlook outlook_of(const Hand& hand, const Hand& seen, Set set) {
  if (must_discard(hand)) throw Error("a hand of {} tiles must discard first", hand.size());
  return look_out(hand, unseen_by(hand, seen), set);
}

std::vector<Discard> discards_of(const Hand& hand, const Hand& seen) {
  return discards_of(hand, seen, Set::riichi);
}

std::vector<Discard> discards_of(const Hand& hand, const Hand& seen, Set set) {
  check_size(hand);
  if (!must_discard(hand)) throw Error("a hand of {} tiles must draw first", hand.size());
  const Unseen unseen = unseen_by(hand, seen);
  std::vector<Discard> discards;
  for (const Tile tile : kinds) {
    if (Hand kept = hand; kept.remove(tile.kind()))
      discards.push_back({tile, look_out(kept, unseen, set)});
  }
  std::ranges::sort(discards, [](const Discard& a, const Discard& b) {
    return std::tie(a.outlook.shanten, b.outlook.count, a.tile) <
           std::tie(b.outlook.shanten, a.outlook.count, b.tile);
  });
  return discards;
}

}  // namespace parlor::tile
