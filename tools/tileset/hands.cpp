// The modes that read tiles.
#include "parlor/tile/row.hpp"
#include "parlor/tile/speller.hpp"
#include "tileset/modes.hpp"

namespace parlor::tileset {
namespace {

using cli::Status;

/// Calls `answer(text)` for the operands as one hand, or else for each line that is not blank.
template <class Answer>
void for_each_hand(cli::Tool& tool, Answer answer) {
  if (!tool.args.operands().empty()) {
    return answer(decode_argument(join(tool.args.operands(), " "), tool.warn()));
  }
  tool.refuse_terminal_input();
  tool.read_lines().for_each([&](std::string_view line) {
    if (!trim_left(line).empty()) answer(line);
  });
}

}  // namespace

Status convert_hands(cli::Tool& tool) {
  tile::Speller speller(read_notation(tool.args));
  const tile::Reds id_reds = read_reds(tool.args);
  const bool is_sorted = tool.args.has("--sort");
  const bool is_json = tool.args.has("--json");
  tool.args.refuse_unread("with --convert");
  for_each_hand(tool, [&](std::string_view text) {
    auto [tiles, reds] = tile::parse_tiles(text, id_reds);
    if (is_sorted) tiles.sort();
    speller.set_reds(reds);
    if (is_json) {
      tool.out.line(JsonObject().add("hand", speller.json(tiles)).json().text);
    } else {
      speller.write_line(tiles, tool.out);
    }
  });
  return Status::done;
}

}  // namespace parlor::tileset
