// Tenhou's own shuffle, which rebuilds the walls of a game from the seed in its log.
#pragma once

#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include "parlor/tile/deal.hpp"

namespace parlor::tile::tenhou {

struct Seed {
  std::vector<std::uint32_t> words = {};
  /// The older form of a seed goes with the older way to stack the dead wall.
  Stacking stacking = Stacking::usual;
};

/// Reads the value of `<SHUFFLE seed>`, or throws.
Seed parse_seed(std::string_view text);

/// Gives the wall of each round in turn.
class Shuffler {
 public:
  Shuffler(const Seed& seed, Set set);

  Wall next();

 private:
  std::mt19937 twister_;
  Set set_;
};

}  // namespace parlor::tile::tenhou
