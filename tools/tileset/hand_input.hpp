// How the modes for hands get them, and write them back.
#pragma once

#include "parlor/tile/speller.hpp"
#include "tileset/command.hpp"

namespace parlor::tileset {

inline bool has_hand(std::string_view line) {
  return !line.empty() && (is_digit(line.front()) || !trim_left(line).empty());
}

/// The operands together, or nothing if the hands are the lines of stdin.
inline std::optional<std::string> given_hand(const cli::Tool& tool) {
  const std::string text = join(tool.operands_or_stdin(), " ");
  return text == "-" ? std::nullopt : std::optional(decode_argument(text, tool.warn()));
}

/// Calls `answer(text)` for the given hand, or else for each line that is not blank.
template <class Answer>
void for_each_hand(cli::Tool& tool, Answer answer) {
  if (const auto text = given_hand(tool)) return answer(*text);
  tool.read_lines().for_each([&](std::string_view line) {
    if (has_hand(line)) answer(line);
  });
}

/// Writes hands back as they were given, by the options for that.
class Echo {
 public:
  explicit Echo(const Options& o) : speller_(o.to), is_sorted_(o.sort) {}

  void write_line(const tile::ParsedTiles& hand, Output& out) {
    speller_.write_line(take(hand), out);
  }

  /// An object that starts with the hand.
  JsonObject json(const tile::ParsedTiles& hand) {
    return JsonObject().add("hand", speller_.json(take(hand)));
  }

 private:
  tile::Row take(tile::ParsedTiles hand) {
    if (is_sorted_) hand.tiles.sort();
    speller_.set_reds(hand.reds);
    return hand.tiles;
  }

  tile::Speller speller_;
  bool is_sorted_;
};

/// The options of every mode that measures; only JSON echoes the hand.
inline cli::Members measure_options(const Options& o) {
  if (o.json) return {&o.set, &o.reds, &o.json, &o.to, &o.sort};
  return {&o.set, &o.reds};
}

/// The red fives of the set, if an option names them.
inline std::optional<tile::Reds> given_reds(const cli::Tool& tool, const Options& o) {
  return tool.args.has(&o.reds) ? std::optional(o.reds) : std::nullopt;
}

}  // namespace parlor::tileset
