#include "treeprint/command.hpp"

#include "cli/tree_input.hpp"

namespace parlor::treeprint {

cli::Command command() {
  using cli::names_of;
  return {
      .name = "treeprint",
      .usage = {"[OPTION]... [FILE]"},
      .summary = "Draw a tree of yes/no questions. With no FILE, or with -, read stdin.",
      .takes_files = true,
      .groups = {cli::tree_input_options(),
                 {"Showing", {{"--style", "STYLE", "the guides", names_of(tree::style_names)}}},
                 cli::general_options()},
      .examples = {"treeprint --sample easy",
                   R"(echo '{Q: "Is it big?", Y: "a bus", N: "a key"}' | treeprint)"},
  };
}

}  // namespace parlor::treeprint
