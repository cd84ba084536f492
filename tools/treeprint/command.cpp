#include "treeprint/command.hpp"

#include "cli/tree_input.hpp"
#include "parlor/tree/check.hpp"

namespace parlor::treeprint {

cli::Command command() {
  using cli::names_of;
  return {
      .name = "treeprint",
      .usage = {"[OPTION]... [FILE]", "--stats | --check [OPTION]... [FILE]..."},
      .summary =
          "Draw, convert or check a tree: yes/no questions, an outline, a list of paths, or "
          "a CSV table of things and their answers. "
          "With no FILE, or with -, read stdin.",
      .takes_files = true,
      .groups = {cli::tree_input_options(),
                 {"Showing",
                  {{"--style", "STYLE", "the guides", names_of(tree::style_names)},
                   {"-L,--depth", "N", "draw N levels below the root"},
                   {"--at", "PATH", "take only the subtree at yny or a/b"},
                   {"--find", "TEXT", "draw only the ways down to TEXT"},
                   {"--sort", "", "sort the siblings of a plain tree"},
                   cli::color_option()}},
                 {"Converting",
                  {{"-t,--to", "FORMAT", "the format of the output", tree::writable_formats()},
                   {"--json", "", "write JSON on one line"},
                   {"--guide", "", "make the html page a flowchart, not a game"},
                   {"-o,--output", "FILE", "write FILE, whole or not at all"}}},
                 {"Measuring and checking",
                  {{"--stats", "", "count the nodes and the depth"},
                   {"--check", "", "report faults in a question tree, and exit 1 if any"},
                   {"--ignore", "KIND", "drop a kind of fault", names_of(tree::fault_names)},
                   {"--limit", "N",
                    "the questions in a game, for --check and html (default 20; 0 for any)"}}},
                 cli::general_options()},
      .examples = {"treeprint --sample easy",
                   R"(echo '{Q: "Is it big?", Y: "a bus", N: "a key"}' | treeprint)",
                   "git ls-files | treeprint -L 2",
                   "treeprint -t dot animals.txt | dot -Tsvg > animals.svg",
                   "treeprint -t html --sample hard -o game.html",
                   "treeprint --check homework/*.txt"},
  };
}

}  // namespace parlor::treeprint
