// The options of treeprint.
#pragma once

#include "cli/command.hpp"

namespace parlor::treeprint {

cli::Command command();

}  // namespace parlor::treeprint
