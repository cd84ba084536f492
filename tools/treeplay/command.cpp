#include "treeplay/command.hpp"

#include "cli/tree_input.hpp"

namespace parlor::treeplay {

cli::Command command() {
  return {
      .name = "treeplay",
      .usage = {"[OPTION]... [FILE]", "--answers LIST [OPTION]... [FILE]",
                "--answers LIST --teach THING --question TEXT [OPTION]... [FILE]"},
      .summary =
          "Play twenty questions: think of something, and answer y, n, p (probably), "
          "pn (probably not), ? (don't know), b (back) or q (quit).",
      .takes_files = true,
      .groups = {cli::tree_input_options(),
                 {"Playing",
                  {{"--limit", "N", "the questions in a game (default 20; 0 for any)"},
                   {"--retry", "", "after a wrong guess, doubt sure answers too"},
                   {"--guide", "", "walk a flowchart, whose leaves end the walk"}}},
                 {"Scripts",
                  {{"-a,--answers", "LIST", "print where the game stands after LIST"},
                   {"--json", "", "print that as JSON"}}},
                 {"Learning",
                  {{"--learn", "", "when stumped, ask for a lesson and save it"},
                   {"--teach", "THING", "save a lesson after --answers that end stumped"},
                   {"--question", "TEXT", "what tells THING from the wrong guess"},
                   {"--reply", "BRANCH", "THING's answer to it (default yes)",
                    cli::names_of(tree::branch_names)},
                   {"-o,--output", "FILE", "save to FILE instead of the tree's own file"}}},
                 cli::general_options()},
      .examples = {"treeplay", "treeplay --sample animals",
                   "treeplay --sample easy --learn -o mine.txt", "treeplay --guide flowchart.txt",
                   "treeplay --sample easy --json -a yn",
                   "treeplay mine.txt -a nnnn --teach 'a key' --question 'Does it open doors?'"},
  };
}

}  // namespace parlor::treeplay
