// Fu, the small points for how a hand is made and won.
#include "parlor/tile/score/yaku.hpp"

namespace parlor::tile {
namespace {

Tile lowest_tile_of(KindSet kinds) {
  return Tile::of_kind(static_cast<std::size_t>(std::countr_zero(kinds)));
}

FuPart fu_of_triplet(const Reading& reading, KindSet bit) {
  const bool is_kan = (reading.kans & bit) != 0;
  int fu = is_kan ? 8 : 2;
  if ((bit & major_set) != 0) fu *= 2;
  if ((bit & reading.concealed_triplets) != 0) fu *= 2;
  return {is_kan ? "kan" : "triplet", fu, lowest_tile_of(bit)};
}

}  // namespace

std::vector<FuPart> fu_of(const Reading& reading) {
  if (reading.form == Form::seven_pairs) return {{"chiitoitsu", 25}};
  std::vector<FuPart> parts;
  parts.reserve(10);
  int total = 0;
  const auto add = [&](const FuPart& part) {
    if (part.fu > 0) parts.push_back(part);
    total += part.fu;
  };
  add({"base", 20});
  if (reading.is_closed && !reading.line.is_tsumo) add({"closed-ron", 10});
  if (reading.line.is_tsumo && !is_pinfu(reading)) add({"tsumo", 2});
  for (KindSet left = reading.triplets; left != 0; left &= left - 1)
    add(fu_of_triplet(reading, left & -left));

  int pair = 0;
  for (const KindSet valued : {dragon_set, bit_of(reading.line.seat), bit_of(reading.line.round)}) {
    if ((reading.pair & valued) != 0) pair += 2;
  }
  add({"pair", pair, lowest_tile_of(reading.pair)});
  if (reading.wait != Wait::two_sided && reading.wait != Wait::two_pairs) add({"wait", 2});
  if (!reading.is_closed && total == 20) add({"open", 10});
  add({"rounding", (10 - total % 10) % 10});
  return parts;
}

}  // namespace parlor::tile
