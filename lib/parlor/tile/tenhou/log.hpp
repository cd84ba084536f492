// What an mjlog, Tenhou's record of a game, says about its walls.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "parlor/io/error.hpp"
#include "parlor/tile/tenhou/shuffle.hpp"

namespace parlor::tile::tenhou {

/// Numbers as the log has them; those of a doctored log need not be tiles.
using Numbers = std::vector<std::uint32_t>;

struct Round {
  /// 0 is east 1, and 15 is north 4.
  std::size_t number = 0;
  std::size_t honba = 0;
  std::size_t dealer = 0;
  Numbers dice = {};
  /// By absolute seat, in dealt order.
  std::array<Numbers, 4> hands = {};
  Numbers live_draws = {};
  Numbers replacement_draws = {};
  Numbers dora = {};
  /// The indicators that are listed with each win.
  std::vector<Numbers> dora_at_wins = {};
  std::vector<Numbers> ura_at_wins = {};

  /// "E1" to "N4".
  std::string name() const;
};

struct Log {
  Seed seed;
  Set set = Set::riichi;
  Reds reds;
  std::vector<Round> rounds;
};

/// Reads a whole log, gzipped or plain, that has a seed and at least one round; or throws.
Log parse_log(const std::string& name, std::string bytes, const Warn& warn = {});

}  // namespace parlor::tile::tenhou
