// The modes of wordmask.
#pragma once

#include <string>

#include "cli/tool.hpp"

namespace parlor::wordmask {

cli::Status mask_secrets(cli::Tool& tool);
cli::Status mask_random(cli::Tool& tool);
cli::Status mask_evil(cli::Tool& tool);
cli::Status print_categories(cli::Tool& tool);

cli::Status play(cli::Tool& tool);

cli::Status print_matches(cli::Tool& tool, const std::string& mask);
cli::Status print_hints(cli::Tool& tool, const std::string& mask);
cli::Status print_ratings(cli::Tool& tool);

}  // namespace parlor::wordmask
