// Whether the tiles of a logged game are those that its seed gives.
#pragma once

#include <string>
#include <vector>

#include "parlor/tile/tenhou/log.hpp"

namespace parlor::tile::tenhou {

/// A line for each hand, roll, draw or indicator that differs, which names its round.
std::vector<std::string> find_mismatches(const Log& log);

}  // namespace parlor::tile::tenhou
