#include "wordmask/command.hpp"

namespace parlor::wordmask {

cli::Command command() {
  return {
      .name = "wordmask",
      .usage = {"[OPTION]... [SECRET]..."},
      .summary =
          "Hide the letters of each SECRET, or of each line of stdin, and reveal those that "
          "are guessed.",
      .groups = {{"Guessing", {{"-g,--guess", "LETTERS", "guess each of these letters in turn"}}},
                 {"Printing",
                  {{"-b,--blank", "CHAR", "what a hidden letter prints as (default -)"},
                   {"--spaced", "", "put a space between slots"},
                   {"--test", "WHAT", "exit 1 unless every secret is", {"hit", "solved"}},
                   {"-q,--quiet", "", "print nothing"}}},
                 cli::general_options()},
      .examples = {"wordmask --guess poyrs polymorphism"},
  };
}

}  // namespace parlor::wordmask
