// The options of treeplay.
#pragma once

#include "cli/command.hpp"

namespace parlor::treeplay {

cli::Command command();

}  // namespace parlor::treeplay
