// Walls from a seed, or from a Tenhou log.
#include "parlor/text/escape.hpp"
#include "parlor/tile/shuffle.hpp"
#include "parlor/tile/tenhou/verify.hpp"
#include "parlor/tile/wall_writer.hpp"
#include "tileset/modes.hpp"

namespace parlor::tileset {
namespace {

using cli::Status;

tile::WallOptions read_wall_options(cli::Arguments& args) {
  tile::WallOptions options{.notation = read_notation(args),
                            .is_dealt = args.has("--deal"),
                            .is_sorted = args.has("--sort"),
                            .is_json = args.has("--json")};
  if (args.has("--front") || args.has("--back")) {
    if (options.is_dealt || args.has("--seat")) {
      throw Error("--front and --back mean nothing with --deal or --seat");
    }
    options.draws = {args.number("--front").value_or(0), args.number("--back").value_or(0)};
  }
  return options;
}

std::vector<tile::Seat> seats_named(const std::optional<std::string>& name, tile::Set set) {
  std::vector<tile::Seat> seats;
  for (std::size_t seat = 0; seat < tile::seat_names.size(); ++seat) {
    if (name == tile::seat_names.at(seat) || (name == "all" && seat < tile::seat_count(set))) {
      seats.push_back(static_cast<tile::Seat>(seat));
    }
  }
  return seats;
}

tile::tenhou::Log read_log(const cli::Tool& tool, const std::string& path) {
  Input input(path);
  return tile::tenhou::parse_log(input.name(), input.read_all(), tool.warn());
}

}  // namespace

Status print_seeded_walls(cli::Tool& tool) {
  cli::Arguments& args = tool.args;
  tile::WallOptions options = read_wall_options(args);
  options.reds = read_reds(args);
  options.set = read_set(args);
  options.seats = seats_named(args.text("--seat"), options.set);
  if (args.has("--start") && !args.has("--seed")) throw Error("--start needs --seed");
  const std::string seed = args.has("--seed") ? *args.filled_text("--seed") : fresh_seed();
  const auto start = args.number("--start", 0, tile::wall_number_limit - 1).value_or(0);
  const auto count = args.number("--count", 0, tile::wall_number_limit - start).value_or(1);
  const bool prints_seed = args.has("--print-seed");
  args.refuse_unread("for seeded walls");

  tile::WallWriter writer(options, tool.out);
  if (prints_seed) cli::write_stderr(fmt::format("seed: {}\n", printable(seed)));
  const auto write = [&](std::uint64_t number, const tile::Wall& wall) {
    JsonObject head;
    if (options.is_json) head.add("wall", number);
    if (options.is_json && prints_seed) head.add("seed", seed);
    writer.write(wall, head);
  };
  tile::make_walls(tile::wall_key(seed), start, count, options.set, write);
  return Status::done;
}

Status print_logged_walls(cli::Tool& tool, const std::string& path) {
  cli::Arguments& args = tool.args;
  tile::WallOptions options = read_wall_options(args);
  const auto seat = args.text("--seat");
  const auto start = args.number("--start").value_or(0);
  const auto count = args.number("--count").value_or(cli::Arguments::any_number);
  args.refuse_unread("with --tenhou");

  const tile::tenhou::Log log = read_log(tool, path);
  if (start >= log.rounds.size()) {
    throw Error("--start: the log has only the walls 0 to {}", log.rounds.size() - 1);
  }
  options.reds = log.reds;
  options.set = log.set;
  options.stacking = log.seed.stacking;
  options.seats = seats_named(seat, log.set);
  tile::WallWriter writer(options, tool.out);
  tile::tenhou::Shuffler shuffler(log.seed, log.set);
  for (std::size_t number = 0; number < log.rounds.size(); ++number) {
    const tile::Wall wall = shuffler.next();
    if (number < start || number - start >= count) continue;
    const tile::tenhou::Round& round = log.rounds[number];
    JsonObject head;
    head.add("wall", number).add("round", round.name());
    writer.write(wall, head.add("honba", round.honba).add("dealer", round.dealer));
  }
  return Status::done;
}

Status verify_log(cli::Tool& tool, const std::string& path) {
  tool.args.refuse_unread("with --verify");
  const tile::tenhou::Log log = read_log(tool, path);
  const std::vector<std::string> mismatches = tile::tenhou::find_mismatches(log);
  for (const std::string& mismatch : mismatches) tool.out.line(mismatch);
  if (!mismatches.empty()) return Status::no;
  tool.out.print("ok: {} rounds\n", log.rounds.size());
  return Status::done;
}

}  // namespace parlor::tileset
