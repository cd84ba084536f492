#include "tileset/command.hpp"

#include "parlor/tile/classes.hpp"
#include "parlor/tile/deal.hpp"
#include "parlor/tile/notation.hpp"

namespace parlor::tileset {

cli::Command command() {
  using cli::names_of;
  cli::Names seats = names_of(tile::seat_names);
  seats.emplace_back("all");
  return {
      .name = "tileset",
      .usage = {"[--seed TEXT] [-n COUNT] [OPTION]...", "--list CLASS",
                "--tenhou LOG [--deal | --verify]",
                "--shanten | --useful | --split | --convert [TILES]..."},
      .summary =
          "Print shuffled mahjong walls, one a line, in draw order; or deal them, or "
          "measure hands.",
      .groups = {{"Walls",
                  {{"-s,--seed", "TEXT", "the same seed always gives the same walls"},
                   {"--print-seed", "", "write the seed on stderr"},
                   {"-n,--count", "N", "print N walls (default 1)"},
                   {"--start", "K", "begin at wall K (default 0)"},
                   {"--front", "N", "print only N tiles drawn from the front"},
                   {"--back", "N", "and then N drawn from the back"},
                   {"--deal", "", "print the hands, dice, dora, live and dead tiles"},
                   {"--seat", "SEAT", "print only starting hands", seats},
                   {"--tenhou", "FILE", "rebuild the walls of a Tenhou log"},
                   {"--verify", "", "check that log against its seed"}}},
                 {"Tiles",
                  {{"-t,--to", "NOTATION", "how to write tiles", names_of(tile::notation_names)},
                   {"--json", "", "write one JSON object a line"},
                   {"--sort", "", "sort the tiles of each line"},
                   {"--set", "SET", "for four players or three", names_of(tile::set_names)},
                   {"--red", "", "four red fives, as --reds 1,2,1"},
                   {"--reds", "M,P,S", "that many red fives in each suit"},
                   {"--list", "CLASS", "print a class of tiles", names_of(tile::class_names)},
                   {"--suit", "SUIT", "list only one suit", {"m", "p", "s"}}}},
                 {"Hands, from the operands or each line of stdin",
                  {{"--shanten", "", "how many tiles from ready: 0 is ready, -1 complete"},
                   {"--useful", "", "the tiles that bring it closer, after each discard"},
                   {"--seen", "TILES", "leave these out of the count of useful tiles"},
                   {"--split", "", "the sets of a complete hand; exit 1 if it is not"},
                   {"--convert", "", "write the same tiles in another notation"}}},
                 cli::general_options()},
      .examples = {"tileset --seed 1 --deal", "tileset --seed 1 -n 1000 -t id",
                   "tileset --tenhou game.mjlog --verify", "tileset --convert -t mjai 123m0p77z",
                   "tileset --useful 1112345678999m",
                   "tileset -s 1 -n 250000 --seat all | tileset --shanten | sort -n | uniq -c"},
  };
}

}  // namespace parlor::tileset
