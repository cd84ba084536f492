// Fu, the small points for how a hand is made and won.
#include "parlor/tile/score/yaku.hpp"

namespace parlor::tile {
namespace {

Tile lowest_tile_of(KindSet kinds) {
  return Tile::of_kind(static_cast<std::size_t>(std::countr_zero(kinds)));
}

FuPart fu_of_triplet(const Decomposition& hand, KindSet bit) {
  const bool is_kan = (hand.kans & bit) != 0;
  int fu = is_kan ? 8 : 2;
  if ((bit & major_set) != 0) fu *= 2;
  if ((bit & hand.concealed_triplets) != 0) fu *= 2;
  return {is_kan ? "kan" : "triplet", fu, lowest_tile_of(bit)};
}

}  // namespace

std::vector<FuPart> fu_of(const Decomposition& hand) {
  if (hand.form == Form::seven_pairs) return {{"chiitoitsu", 25}};
  std::vector<FuPart> parts;
  parts.reserve(10);
  int total = 0;
  const auto add = [&](const FuPart& part) {
    if (part.fu > 0) parts.push_back(part);
    total += part.fu;
  };
  add({"base", 20});
  if (hand.is_closed && !hand.line.is_tsumo) add({"closed-ron", 10});
  if (hand.line.is_tsumo && !is_pinfu(hand)) add({"tsumo", 2});
  for (KindSet left = hand.triplets; left != 0; left &= left - 1)
    add(fu_of_triplet(hand, left & -left));

  int pair = 0;
  for (const KindSet valued : {dragon_set, bit_of(hand.line.seat), bit_of(hand.line.round)}) {
    if ((hand.pair & valued) != 0) pair += 2;
  }
  add({"pair", pair, lowest_tile_of(hand.pair)});
  if (hand.wait != Wait::two_sided && hand.wait != Wait::two_pairs) add({"wait", 2});
  if (!hand.is_closed && total == 20) add({"open", 10});
  add({"rounding", (10 - total % 10) % 10});
  return parts;
}

}  // namespace parlor::tile
