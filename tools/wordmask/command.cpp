#include "wordmask/command.hpp"

#include "parlor/word/alphabet.hpp"

namespace parlor::wordmask {

cli::Command command() {
  cli::Names languages;
  for (const word::Language& language : word::languages()) languages.push_back(language.code);
  return {
      .name = "wordmask",
      .usage = {"[OPTION]... [SECRET]...", "--random | --evil [OPTION]...",
                "--play [OPTION]... [SECRET]", "--match MASK | --hint MASK [-g LETTERS]",
                "--rate [SECRET]..."},
      .summary =
          "Hide the letters of each SECRET, or of each line of stdin, and reveal those that "
          "are guessed; or host hangman, or solve it.",
      .groups = {{"Guessing",
                  {{"-g,--guess", "LETTERS", "guess each of these letters in turn"},
                   {"-w,--word", "WORD", "guess the whole secret"},
                   {"--try", "TEXT", "guess whatever a player typed"},
                   {"--lives", "N", "lose at miss N (default: never; 6 to play or solve)"},
                   {"--accents", "RULE", "whether e reveals é", cli::names_of(word::accents_names)},
                   {"--lang", "CODE", "keep this language's own letters apart", languages}}},
                 {"Printing",
                  {{"-b,--blank", "CHAR", "what a hidden letter prints as (default -)"},
                   {"--spaced", "", "put a space between slots"},
                   {"--json", "", "write one JSON object a line"},
                   {"--test", "WHAT", "exit 1 unless every secret is", {"hit", "solved"}},
                   {"-q,--quiet", "", "print nothing"}}},
                 {"Holding the secret",
                  {{"--random", "", "draw the secret from a list"},
                   {"--evil", "", "keep changing it"},
                   {"-d,--dict", "FILE", "the list: a word or phrase a line"},
                   {"-s,--seed", "TEXT", "the same seed and list give the same secret"},
                   {"--length", "N", "only words of N letters (for --evil, default 5)"},
                   {"--category", "NAME", "only words of this category"},
                   {"--categories", "", "print the categories of the list"},
                   {"-n,--count", "N", "draw N different secrets"},
                   {"--reveal", "", "print the secret instead of its mask"}}},
                 {"Playing",
                  {{"--play", "", "play hangman"},
                   {"--ask", "", "on a word that a friend types unseen"},
                   cli::color_option()}},
                 {"Helping a guesser",
                  {{"--match", "MASK", "print the words that fit; a MASK of - reads stdin"},
                   {"--hint", "MASK", "print the best letter to guess"},
                   {"--crossword", "", "a blank may be a letter that is known"},
                   {"--rate", "", "let the solver play each SECRET"}}},
                 cli::general_options()},
      .examples = {"wordmask --guess poyrs polymorphism", "wordmask --play --category animals",
                   "wordmask --random --seed game7 --lives 6 --json --try e --try a",
                   "wordmask --hint -a-a-a -g e"},
  };
}

}  // namespace parlor::wordmask
