#include "cli/tool.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/mask.hpp"
#include "parlor/word/round.hpp"
#include "wordmask/command.hpp"

namespace parlor::wordmask {
namespace {

enum class Test { hit, solved };

bool passes(const word::Round& round, Test test) {
  if (test == Test::solved) return word::is_solved(round.word());
  return !round.turns().empty() && round.turns().back().result == word::Result::hit;
}

std::string read_blank(cli::Tool& tool) {
  std::string blank = decode_argument(tool.args.filled_text("--blank").value_or("-"), tool.warn());
  if (std::string_view rest = blank; take_cluster(rest) != blank || !is_printable(blank)) {
    throw Error("--blank takes one printable character, not {}", quote(blank));
  }
  return blank;
}

cli::Status run(cli::Tool& tool) {
  const word::Alphabet alphabet;
  std::vector<word::Guess> guesses;
  for (const cli::Setting& setting : tool.args.all({"--guess"})) {
    for (auto& guess :
         word::letter_guesses(decode_argument(setting.value, tool.warn()), alphabet)) {
      guesses.push_back(std::move(guess));
    }
  }
  const word::MaskStyle style{read_blank(tool), tool.args.has("--spaced")};
  const auto test = tool.args.choice<Test>("--test");
  const bool is_quiet = tool.args.has("--quiet");

  cli::Status status = cli::Status::done;
  const auto mask = [&](std::string_view secret) {
    word::Round round(word::make_word(secret, alphabet));
    for (const word::Guess& guess : guesses) round.play(guess);
    if (test && !passes(round, *test)) status = cli::Status::no;
    if (!is_quiet) tool.out.line(printable(word::render(round.word(), style)));
  };
  for (const std::string& secret : tool.args.operands()) mask(decode_argument(secret, tool.warn()));
  if (tool.args.operands().empty()) {
    tool.refuse_terminal_input();
    for (LineReader lines = tool.read_lines(); const auto line = lines.next();) mask(*line);
  }
  return status;
}

}  // namespace
}  // namespace parlor::wordmask

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::wordmask::command(), argc, argv, parlor::wordmask::run);
}
