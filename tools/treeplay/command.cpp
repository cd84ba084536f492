#include "treeplay/command.hpp"

#include "cli/tree_input.hpp"

namespace parlor::treeplay {

cli::Command command() {
  return {
      .name = "treeplay",
      .usage = {"[OPTION]... [FILE]", "--answers LIST [FILE]"},
      .summary = "Play twenty questions: think of something, and answer y or n.",
      .takes_files = true,
      .groups = {cli::tree_input_options(),
                 {"Scripts", {{"-a,--answers", "LIST", "print where the game stands after LIST"}}},
                 cli::general_options()},
      .examples = {"treeplay", "treeplay --sample easy --answers yn"},
  };
}

}  // namespace parlor::treeplay
