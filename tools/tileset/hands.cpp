// The modes that read tiles.
#include "parlor/tile/hand/shanten.hpp"
#include "parlor/tile/hand/split.hpp"
#include "parlor/tile/hand/useful.hpp"
#include "parlor/tile/speller.hpp"
#include "tileset/modes.hpp"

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
  explicit Echo(cli::Arguments& args)
      : speller_(read_notation(args)), id_reds_(read_reds(args)), is_sorted_(args.has("--sort")) {}

  /// Only JSON echoes a hand that is measured.
  static std::optional<Echo> for_json(cli::Arguments& args) {
    return args.has("--json") ? std::optional(Echo(args)) : std::nullopt;
  }

  void write_line(std::string_view text, Output& out) { speller_.write_line(read(text), out); }

  /// An object that starts with the hand.
  JsonObject json(std::string_view text) {
    return JsonObject().add("hand", speller_.json(read(text)));
  }

 private:
  tile::Row read(std::string_view text) {
    auto [tiles, reds] = tile::parse_tiles(text, id_reds_);
    if (is_sorted_) tiles.sort();
    speller_.set_reds(reds);
    return tiles;
  }

  tile::Speller speller_;
  tile::Reds id_reds_;
  bool is_sorted_;
};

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

Status convert_hands(cli::Tool& tool) {
  Echo echo(tool.args);
  const bool is_json = tool.args.has("--json");
  tool.args.refuse_unread("with --convert");
  for_each_hand(tool, [&](std::string_view text) {
    is_json ? tool.out.line(echo.json(text).json().text) : echo.write_line(text, tool.out);
  });
  return Status::done;
}

Status print_shanten(cli::Tool& tool) {
  auto echo = Echo::for_json(tool.args);
  tool.args.refuse_unread("with --shanten");
  for_each_hand(tool, [&](std::string_view text) {
    const tile::Shanten shanten = tile::shanten_of(tile::parse_hand(text));
    if (echo) {
      JsonObject object = echo->json(text);
      object.add("shanten", shanten.least()).add("regular", shanten.regular);
      tool.out.line(object.add("pairs", shanten.pairs).add("orphans", shanten.orphans).json().text);
    } else {
      char* const start = tool.out.reserve(2);
      tool.out.commit(std::to_chars(start, start + 2, shanten.least()).ptr);
      tool.out.put('\n');
    }
  });
  return Status::done;
}

Status print_useful(cli::Tool& tool) {
  auto echo = Echo::for_json(tool.args);
  const OutlookWriter writer{tile::Speller(read_notation(tool.args)), tool.out};
  const tile::Hand seen = tile::parse_hand(tool.read_text("--seen").value_or(""));
  tool.args.refuse_unread("with --useful");
  for_each_hand(tool, [&](std::string_view text) {
    const auto print = [&](const auto& answer) {
      echo ? tool.out.line(writer.json(echo->json(text), answer).text) : writer.write(answer);
    };
    const tile::Hand hand = tile::parse_hand(text);
    must_discard(hand) ? print(discards_of(hand, seen)) : print(outlook_of(hand, seen));
  });
  return Status::done;
}

Status print_splits(cli::Tool& tool) {
  auto echo = Echo::for_json(tool.args);
  tool.args.refuse_unread("with --split");
  Status status = Status::done;
  for_each_hand(tool, [&](std::string_view text) {
    const std::vector<tile::Split> splits = tile::splits_of(tile::parse_hand(text));
    if (splits.empty()) status = Status::no;
    if (echo) {
      const auto json_of = [](const tile::Split& split) { return json_array(tile::spell(split)); };
      tool.out.line(echo->json(text).add("splits", json_array(splits, json_of)).json().text);
    } else {
      for (const tile::Split& split : splits) tool.out.line(join(tile::spell(split), " "));
    }
  });
  return status;
}

}  // namespace parlor::tileset
