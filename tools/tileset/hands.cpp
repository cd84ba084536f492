// The modes that read tiles.
#include "parlor/tile/hand/shanten.hpp"
#include "parlor/tile/hand/split.hpp"
#include "parlor/tile/hand/useful.hpp"
#include "parlor/tile/speller.hpp"
#include "tileset/command.hpp"

namespace parlor::tileset {
namespace {

using cli::Status;

/// Calls `answer(text)` for the operands as one hand, or else for each line that is not blank.
template <class Answer>
void for_each_hand(cli::Tool& tool, Answer answer) {
  if (const std::string text = join(tool.operands_or_stdin(), " "); text != "-") {
    return answer(decode_argument(text, tool.warn()));
  }
  tool.read_lines().for_each([&](std::string_view line) {
    if (!line.empty() && (is_digit(line.front()) || !trim_left(line).empty())) answer(line);
  });
}

/// Writes hands back as they were given, by the options for that.
class Echo {
 public:
  explicit Echo(const Options& o) : speller_(o.to), id_reds_(o.reds), is_sorted_(o.sort) {}

  /// Parses a hand, and notes which of its fives to write as red.
  tile::Row read(std::string_view text) {
    auto [tiles, reds] = tile::parse_tiles(text, id_reds_);
    if (is_sorted_) tiles.sort();
    speller_.set_reds(reds);
    return tiles;
  }

  void write_line(const tile::Row& tiles, Output& out) const { speller_.write_line(tiles, out); }

  /// An object that starts with the hand.
  JsonObject json(const tile::Row& tiles) const {
    return JsonObject().add("hand", speller_.json(tiles));
  }

 private:
  tile::Speller speller_;
  tile::Reds id_reds_;
  bool is_sorted_;
};

cli::Members echo_options(const Options& o) { return {&o.json, &o.to, &o.reds, &o.sort}; }

/// Only JSON echoes a hand that is measured.
cli::Members measure_options(const Options& o) { return o.json ? echo_options(o) : cli::Members(); }

/// Calls `print(hand)` for each hand, or for --json prints `json(object, hand)`, where the object
/// starts with the hand. Without an echo the counts are enough, and those parse much faster.
template <class Print, class Json>
void measure_hands(cli::Tool& tool, const Options& o, Print print, Json json) {
  if (!o.json) {
    return for_each_hand(tool, [&](std::string_view text) { print(tile::parse_hand(text)); });
  }
  Echo echo(o);
  for_each_hand(tool, [&](std::string_view text) {
    const tile::Row tiles = echo.read(text);
    tool.out.line(json(echo.json(tiles), tile::Hand(tiles)).text);
  });
}

struct OutlookWriter {
  tile::Speller speller;
  Output& out;

  void write(const tile::Outlook& outlook) const {
    out.print("{}\t", outlook.shanten);
    speller.write(outlook.useful, out);
    out.print("\t{}\n", outlook.count);
  }

  void write(const std::vector<tile::Discard>& discards) const {
    for (const tile::Discard& discard : discards) {
      speller.write({&discard.tile, 1}, out);
      out.put('\t');
      write(discard.outlook);
    }
  }

  RawJson json(JsonObject object, const tile::Outlook& outlook) const {
    object.add("shanten", outlook.shanten).add("useful", speller.json(outlook.useful));
    return object.add("count", outlook.count).json();
  }

  RawJson json(JsonObject object, const std::vector<tile::Discard>& discards) const {
    const auto json_of = [&](const tile::Discard& discard) {
      return json(JsonObject().add("discard", speller.json(discard.tile)), discard.outlook);
    };
    return object.add("discards", json_array(discards, json_of)).json();
  }
};

}  // namespace

Status convert_hands(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --convert", echo_options(o), {&o.convert});
  Echo echo(o);
  for_each_hand(tool, [&](std::string_view text) {
    const tile::Row tiles = echo.read(text);
    o.json ? tool.out.line(echo.json(tiles).json().text) : echo.write_line(tiles, tool.out);
  });
  return Status::done;
}

Status print_shanten(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --shanten", measure_options(o), {&o.shanten});
  const auto print = [&](const tile::Hand& hand) {
    const auto least = tile::shanten_of(hand).least();
    char* const start = tool.out.reserve(2);
    tool.out.commit(std::to_chars(start, start + 2, least).ptr);
    tool.out.put('\n');
  };
  const auto json = [](JsonObject object, const tile::Hand& hand) {
    const tile::Shanten shanten = tile::shanten_of(hand);
    object.add("shanten", shanten.least()).add("regular", shanten.regular);
    return object.add("pairs", shanten.pairs).add("orphans", shanten.orphans).json();
  };
  measure_hands(tool, o, print, json);
  return Status::done;
}

Status print_useful(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --useful", measure_options(o), {&o.useful, &o.to, &o.seen});
  const OutlookWriter writer{tile::Speller(o.to), tool.out};
  const tile::Hand seen = tile::parse_hand(o.seen.value_or(""));
  const auto print = [&](const tile::Hand& hand) {
    must_discard(hand) ? writer.write(discards_of(hand, seen))
                       : writer.write(outlook_of(hand, seen));
  };
  const auto json = [&](JsonObject object, const tile::Hand& hand) {
    if (must_discard(hand)) return writer.json(std::move(object), discards_of(hand, seen));
    return writer.json(std::move(object), outlook_of(hand, seen));
  };
  measure_hands(tool, o, print, json);
  return Status::done;
}

Status print_splits(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --split", measure_options(o), {&o.split});
  Status status = Status::done;
  const auto splits_of = [&](const tile::Hand& hand) {
    std::vector<tile::Split> splits = tile::splits_of(hand);
    if (splits.empty()) status = Status::no;
    return splits;
  };
  const auto print = [&](const tile::Hand& hand) {
    for (const tile::Split& split : splits_of(hand)) tool.out.line(join(tile::spell(split), " "));
  };
  const auto json = [&](JsonObject object, const tile::Hand& hand) {
    const auto json_of = [](const tile::Split& split) { return json_array(tile::spell(split)); };
    return object.add("splits", json_array(splits_of(hand), json_of)).json();
  };
  measure_hands(tool, o, print, json);
  return status;
}

}  // namespace parlor::tileset
