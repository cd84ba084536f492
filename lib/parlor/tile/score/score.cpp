// Refuses what cannot happen, chooses the best decomposition, and works out who pays what.
#include "parlor/tile/score.hpp"

#include <algorithm>
#include <tuple>

#include "parlor/io/error.hpp"
#include "parlor/tile/hints.hpp"
#include "parlor/tile/score/yaku.hpp"

namespace parlor::tile {
namespace {

void refuse_if(bool is_impossible, std::string_view why, Hint advice = {}) {
  if (is_impossible) throw Error("{}", why).with(advice);
}

bool has_call(const HandLine& line, Call::Kind kind) {
  return std::ranges::find(line.calls, kind, &Call::kind) != line.calls.end();
}

void check_table(const HandLine& line) {
  refuse_if(!line.winning, "there is no winning tile; add one like ron:3m or tsumo:3m");
  if (const std::size_t size = line.concealed.tiles.size() - 1 + 3 * line.calls.size();
      size != dealt_size) {
    throw Error("beside the winning tile a hand has 13, a call counting as 3, but this one has {}",
                size);
  }
  const bool is_sanma = line.set == Set::sanma;
  refuse_if(is_sanma && has_call(line, Call::Kind::chi), "sanma has no chi");
  refuse_if(is_sanma && line.seat == Seat::north, "sanma has no north seat");
  refuse_if(!is_sanma && line.kita > 0, "kita is for sanma", hint::sanma_set);
  refuse_if(line.dora.size() > 5 || line.ura.size() > 5, "there are at most five indicators");
}

void check_riichi(const HandLine& line) {
  const Circumstances& said = line.circumstances;
  const bool has_riichi = said.riichi || said.double_riichi;
  const bool is_open = std::ranges::any_of(
      line.calls, [](const Call& call) { return call.kind != Call::Kind::ankan; });
  refuse_if(has_riichi && is_open, "there is no riichi after an open call");
  refuse_if(said.ippatsu && !has_riichi, "ippatsu needs riichi");
  refuse_if(line.ura.size() > 0 && !has_riichi, "ura needs riichi");
  refuse_if(said.ippatsu && said.rinshan, "the kan before a rinshan ends ippatsu");
}

void check_winning_tile(const HandLine& line) {
  const Circumstances& said = line.circumstances;
  refuse_if(said.haitei && !line.is_tsumo, "haitei is a tsumo; on a ron it is houtei");
  refuse_if(said.houtei && line.is_tsumo, "houtei is a ron; on a tsumo it is haitei");
  refuse_if(said.chankan && line.is_tsumo, "chankan is a ron, not a tsumo");
  refuse_if(said.rinshan && !line.is_tsumo, "rinshan is a tsumo, not a ron");
  refuse_if(said.rinshan && said.haitei, "a rinshan tile is not the haitei tile");
  refuse_if(said.chankan && said.houtei, "a chankan tile is not the houtei discard");
  refuse_if(said.rinshan && line.kita == 0 && !has_call(line, Call::Kind::kan) &&
                !has_call(line, Call::Kind::ankan),
            "rinshan needs a kan");
  const std::size_t won = line.winning->kind();
  refuse_if(said.chankan && Hand(line.concealed.tiles).count(won) + line.seen.count(won) > 1,
            "a fifth copy of the winning tile, since chankan robs a kan of it");
}

void check_first_turn(const HandLine& line) {
  const Circumstances& said = line.circumstances;
  if (!said.tenhou && !said.chiihou) return;
  refuse_if(said.tenhou && line.seat != Seat::east, "tenhou is the dealer's; try seat:east");
  refuse_if(said.chiihou && line.seat == Seat::east, "the dealer's chiihou is tenhou");
  refuse_if(!line.is_tsumo, "tenhou and chiihou are a tsumo, not a ron");
  refuse_if(!line.calls.empty() || said.riichi || said.double_riichi || said.haitei,
            "tenhou and chiihou come before any call, riichi or haitei");
}

/// The base points, of which a payer pays a multiple.
std::pair<Limit, int> base_of(int han, int fu, bool is_yakuman, const ScoringRules& rules) {
  if (is_yakuman) return {Limit::yakuman, 8000 * (han / yakuman_han)};
  if (han >= yakuman_han && rules.kazoe) return {Limit::yakuman, 8000};
  if (han >= 11) return {Limit::sanbaiman, 6000};
  if (han >= 8) return {Limit::baiman, 4000};
  if (han >= 6) return {Limit::haneman, 3000};
  const int base = fu << (han + 2);
  if (base >= (rules.kiriage ? 1920 : 2000)) return {Limit::mangan, 2000};
  return {Limit::none, base};
}

std::vector<int> payments_of(int base, const HandLine& line) {
  const std::size_t opponents = seat_count(line.set) - 1;
  const int honba = 100 * static_cast<int>(line.honba);
  const bool is_dealer = line.seat == Seat::east;
  const auto share = [&](int multiple) { return (base * multiple + 99) / 100 * 100; };
  if (!line.is_tsumo) return {share(is_dealer ? 6 : 4) + honba * static_cast<int>(opponents)};
  std::vector<int> payments(opponents, share(is_dealer ? 2 : 1) + honba);
  payments.back() = share(2) + honba;
  return payments;
}

Score score_decomposition(const Decomposition& hand) {
  Score score{.is_complete = true, .yaku = yakuman_of(hand)};
  const bool is_yakuman = !score.yaku.empty();
  if (!is_yakuman) {
    score.yaku = yaku_of(hand);
    if (score.yaku.empty()) return score;
    add_dora(hand, score.yaku);
    score.fu_parts = fu_of(hand);
  }
  for (const Yaku& yaku : score.yaku) score.han += yaku.han;
  for (const FuPart& part : score.fu_parts) score.fu += part.fu;
  const auto [limit, base] = base_of(score.han, score.fu, is_yakuman, hand.rules);
  score.limit = limit;
  score.payments = payments_of(base, hand.line);
  for (const int payment : score.payments) score.points += payment;
  return score;
}

}  // namespace

Score score_of(const HandLine& line, const ScoringRules& rules) {
  check_table(line);
  check_riichi(line);
  check_winning_tile(line);
  check_first_turn(line);

  // Of hands that win, only a true yakuman has no fu.
  const auto worth_of = [](const Score& one) {
    return std::tuple(one.is_complete, one.points, one.fu == 0, one.han, one.fu);
  };
  Score best;
  for_each_decomposition(line, rules, [&](const Decomposition& hand) {
    Score score = score_decomposition(hand);
    if (worth_of(score) > worth_of(best)) best = std::move(score);
  });
  return best;
}

}  // namespace parlor::tile
