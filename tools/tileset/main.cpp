#include "parlor/tile/speller.hpp"
#include "tileset/command.hpp"
#include "tileset/modes.hpp"

namespace parlor::tileset {
namespace {

cli::Status print_list(cli::Tool& tool, tile::Class which) {
  const tile::Speller speller(read_notation(tool.args));
  const auto items = tile::list(which, read_set(tool.args), tool.args.choice<tile::Suit>("--suit"));
  tool.args.refuse_unread("with --list");
  for (const auto& item : items) speller.write_line(item, tool.out);
  return cli::Status::done;
}

cli::Status run(cli::Tool& tool) {
  cli::Arguments& args = tool.args;
  if (args.has("--shanten")) return print_shanten(tool);
  if (args.has("--useful")) return print_useful(tool);
  if (args.has("--split")) return print_splits(tool);
  if (args.has("--convert")) return convert_hands(tool);

  args.refuse_operands(
      0, "a seed goes after --seed, a log after --tenhou, tiles after --shanten or --convert");
  if (const auto which = args.choice<tile::Class>("--list")) return print_list(tool, *which);
  if (const auto log = args.text("--tenhou")) {
    return args.has("--verify") ? verify_log(tool, *log) : print_logged_walls(tool, *log);
  }
  return print_seeded_walls(tool);
}

}  // namespace
}  // namespace parlor::tileset

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::tileset::command(), argc, argv, parlor::tileset::run);
}
