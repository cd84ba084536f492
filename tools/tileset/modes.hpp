// The modes of tileset, and the options that they read alike.
#pragma once

#include <string>

#include "cli/tool.hpp"
#include "parlor/tile/classes.hpp"
#include "parlor/tile/notation.hpp"

namespace parlor::tileset {

inline tile::Notation read_notation(cli::Arguments& args) {
  return args.choice<tile::Notation>("--to").value_or(tile::Notation::mpsz);
}

inline tile::Set read_set(cli::Arguments& args) {
  return args.choice<tile::Set>("--set").value_or(tile::Set::riichi);
}

inline tile::Reds read_reds(cli::Arguments& args) {
  tile::Reds reds;
  for (const cli::Setting& setting : args.all({"--red", "--reds"})) {
    reds = setting.option->name() == "--red" ? tile::parlor_reds : tile::parse_reds(setting.value);
  }
  return reds;
}

cli::Status print_seeded_walls(cli::Tool& tool);
cli::Status print_logged_walls(cli::Tool& tool, const std::string& path);
cli::Status verify_log(cli::Tool& tool, const std::string& path);

cli::Status print_shanten(cli::Tool& tool);
cli::Status print_useful(cli::Tool& tool);
cli::Status print_splits(cli::Tool& tool);
cli::Status convert_hands(cli::Tool& tool);

}  // namespace parlor::tileset
