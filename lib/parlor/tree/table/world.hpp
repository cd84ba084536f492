// The `world` sample, which the build has prepared so that a turn need not parse a large sheet.
#pragma once

#include <string>
#include <string_view>

#include "parlor/tree/table/table.hpp"

namespace parlor::tree {

inline constexpr std::string_view world_sample = "world";

Table world_table();

/// The sheet that reads as that table.
std::string world_csv();

}  // namespace parlor::tree
