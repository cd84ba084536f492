// The options of wordmask.
#pragma once

#include "cli/command.hpp"

namespace parlor::wordmask {

cli::Command command();

}  // namespace parlor::wordmask
