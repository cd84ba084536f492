#include <algorithm>

#include "cli/tool.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tile/classes.hpp"
#include "parlor/tile/shuffle.hpp"
#include "parlor/tile/speller.hpp"
#include "tileset/command.hpp"

namespace parlor::tileset {
namespace {

tile::Notation read_notation(cli::Arguments& args) {
  return args.choice<tile::Notation>("--to").value_or(tile::Notation::mpsz);
}

tile::Reds read_reds(cli::Arguments& args) {
  tile::Reds reds;
  for (const cli::Setting& setting : args.all({"--red", "--reds"})) {
    reds = setting.option->name() == "--red" ? tile::parlor_reds : tile::parse_reds(setting.value);
  }
  return reds;
}

cli::Status print_list(cli::Tool& tool, tile::Class which) {
  const tile::Speller speller(read_notation(tool.args));
  const auto suit = tool.args.choice<tile::Suit>("--suit");
  tool.args.refuse_unread("with --list");
  for (const auto& item : tile::list(which, tile::Set::riichi, suit))
    speller.write_line(item, tool.out);
  return cli::Status::done;
}

cli::Status print_walls(cli::Tool& tool) {
  cli::Arguments& args = tool.args;
  const tile::Speller speller(read_notation(args), read_reds(args));
  if (args.has("--start") && !args.has("--seed")) throw Error("--start needs --seed");
  const std::string seed = args.filled_text("--seed").value_or(fresh_seed());
  const auto start = args.number("--start", 0, tile::wall_number_limit - 1).value_or(0);
  const auto count = args.number("--count", 0, tile::wall_number_limit - start).value_or(1);
  const auto back = args.number("--back", 0, tile::tile_count).value_or(0);
  const auto front = args.number("--front", 0, tile::tile_count - back)
                         .value_or(args.has("--back") ? 0 : tile::tile_count);
  const bool is_sorted = args.has("--sort");
  const bool prints_seed = args.has("--print-seed");
  args.refuse_unread("for walls");
  if (prints_seed) cli::write_stderr(fmt::format("seed: {}\n", printable(seed)));

  const Key key = tile::wall_key(seed);
  for (std::uint64_t number = start; number < start + count; ++number) {
    tile::Wall wall = tile::make_wall(key, number);
    std::vector<tile::Tile> tiles;
    while (tiles.size() < front + back) {
      tiles.push_back((tiles.size() < front ? wall.draw_front() : wall.draw_back()).value());
    }
    if (is_sorted) std::ranges::sort(tiles);
    speller.write_line(tiles, tool.out);
  }
  return cli::Status::done;
}

cli::Status run(cli::Tool& tool) {
  tool.args.refuse_operands(0, "a seed goes after --seed");
  if (const auto which = tool.args.choice<tile::Class>("--list")) return print_list(tool, *which);
  return print_walls(tool);
}

}  // namespace
}  // namespace parlor::tileset

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::tileset::command(), argc, argv, parlor::tileset::run);
}
