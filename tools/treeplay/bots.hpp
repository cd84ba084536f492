// --batch: a reply to each line of stdin, over a file that may be replaced meanwhile.
#pragma once

#include "parlor/tree/play/batch.hpp"
#include "treeplay/command.hpp"

namespace parlor::treeplay {

/// Throws if --top was given and there is no table.
void check_top(const Options& o, bool has_table);

/// `load` reads the sample or the file at `path`, which is empty for a sample.
cli::Status serve(cli::Tool& tool, const Options& o, const std::string& path,
                  const std::function<tree::Engine()>& load);

}  // namespace parlor::treeplay
