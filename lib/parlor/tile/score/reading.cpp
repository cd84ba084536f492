#include "parlor/tile/score/reading.hpp"

namespace parlor::tile {
namespace {

using Visit = std::function<void(const Reading&)>;

std::size_t lowest_of(KindSet kinds) { return static_cast<std::size_t>(std::countr_zero(kinds)); }

void add_call(Reading& reading, const Call& call) {
  const KindSet bit = kind_bit(call.tile.kind());
  if (call.kind == Call::Kind::chi) {
    reading.runs.add(call.tile.kind());
    reading.kinds |= 7 * bit;
  } else {
    reading.triplets |= bit;
    reading.kinds |= bit;
  }
  if (call.kind == Call::Kind::kan || call.kind == Call::Kind::ankan) reading.kans |= bit;
  if (call.kind == Call::Kind::ankan) reading.concealed_triplets |= bit;
  reading.is_closed = reading.is_closed && call.kind == Call::Kind::ankan;
}

/// The winning tile may have completed any concealed group that holds its kind.
void visit_waits(Reading reading, KindSet concealed_runs, const Visit& visit) {
  const KindSet won = reading.winning();
  const auto visit_if = [&](bool fits, Wait wait) {
    reading.wait = wait;
    if (fits) visit(reading);
  };
  const std::size_t rank = reading.line.winning->rank();
  visit_if((reading.pair & won) != 0, Wait::pair);
  visit_if((concealed_runs & won) != 0, rank == 7 ? Wait::edge : Wait::two_sided);
  visit_if((concealed_runs & won >> 1) != 0, Wait::middle);
  visit_if((concealed_runs & won >> 2) != 0, rank == 3 ? Wait::edge : Wait::two_sided);
  const bool completes_triplet = (reading.concealed_triplets & ~reading.kans & won) != 0;
  if (!reading.line.is_tsumo) reading.concealed_triplets &= ~won;
  visit_if(completes_triplet, Wait::two_pairs);
}

/// The lowest tile that is left starts a triplet or a run, so this recurses four times at most.
void take_sets(const Reading& reading, const Hand& rest, KindSet concealed_runs,
               const Visit& visit) {
  if (rest.size() == 0) return visit_waits(reading, concealed_runs, visit);
  const std::size_t low = lowest_of(rest.held());
  const KindSet bit = kind_bit(low);
  if ((rest.held(3) & bit) != 0) {
    Reading next = reading;
    Hand left = rest;
    for (int copy = 0; copy < 3; ++copy) left.remove(low);
    next.triplets |= bit;
    next.concealed_triplets |= bit;
    take_sets(next, left, concealed_runs, visit);
  }
  if ((bit & run_starts) != 0 && (rest.held() & 7 * bit) == 7 * bit) {
    Reading next = reading;
    Hand left = rest;
    for (std::size_t step = 0; step < 3; ++step) left.remove(low + step);
    next.runs.add(low);
    take_sets(next, left, concealed_runs | bit, visit);
  }
}

}  // namespace

void for_each_reading(const HandLine& line, const ScoringRules& rules, const Visit& visit) {
  const Hand concealed(line.concealed.tiles);
  Reading reading{line, rules, concealed, concealed.held()};
  for (const Call& call : line.calls) add_call(reading, call);

  for (KindSet pairs = concealed.held(2); pairs != 0; pairs &= pairs - 1) {
    const std::size_t pair = lowest_of(pairs);
    Hand rest = concealed;
    rest.remove(pair);
    rest.remove(pair);
    reading.pair = kind_bit(pair);
    take_sets(reading, rest, 0, visit);
  }
  if (!line.calls.empty()) return;
  reading.pair = concealed.held(2);
  if (std::popcount(reading.pair) == 7) {
    reading.form = Form::seven_pairs;
    visit(reading);
  } else if (reading.kinds == major_set) {
    reading.form = Form::thirteen_orphans;
    visit(reading);
  }
}

}  // namespace parlor::tile
