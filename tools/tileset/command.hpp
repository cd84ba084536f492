// The options of tileset.
#pragma once

#include "cli/command.hpp"

namespace parlor::tileset {

cli::Command command();

}  // namespace parlor::tileset
