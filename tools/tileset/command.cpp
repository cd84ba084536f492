#include "tileset/command.hpp"

#include "parlor/tile/classes.hpp"
#include "parlor/tile/notation.hpp"

namespace parlor::tileset {

cli::Command command() {
  using cli::names_of;
  return {
      .name = "tileset",
      .usage = {"[--seed TEXT] [-n COUNT] [OPTION]...", "--list CLASS"},
      .summary = "Print shuffled mahjong walls, one a line, in draw order.",
      .groups = {{"Walls",
                  {{"-s,--seed", "TEXT", "the same seed always gives the same walls"},
                   {"--print-seed", "", "write the seed on stderr"},
                   {"-n,--count", "N", "print N walls (default 1)"},
                   {"--start", "K", "begin at wall K (default 0)"},
                   {"--front", "N", "print only N tiles drawn from the front"},
                   {"--back", "N", "and then N drawn from the back"},
                   {"--sort", "", "sort the tiles of each line"}}},
                 {"Tiles",
                  {{"-t,--to", "NOTATION", "how to write tiles", names_of(tile::notation_names)},
                   {"--red", "", "four red fives, as --reds 1,2,1"},
                   {"--reds", "M,P,S", "that many red fives in each suit"},
                   {"--list", "CLASS", "print a class of tiles", names_of(tile::class_names)},
                   {"--suit", "SUIT", "list only one suit", {"m", "p", "s"}}}},
                 cli::general_options()},
      .examples = {"tileset --seed 1 --front 13 --sort", "tileset --seed 1 -n 1000 -t id"},
  };
}

}  // namespace parlor::tileset
