#include "wordmask/options.hpp"

#include <algorithm>

#include "parlor/text/escape.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/solve/clue.hpp"

namespace parlor::wordmask {

word::Alphabet read_alphabet(cli::Arguments& args) {
  return word::Alphabet(args.text("--lang").value_or("en"),
                        args.choice<word::Accents>("--accents").value_or(word::Accents::fold));
}

std::string read_blank(cli::Tool& tool) {
  std::string blank = decode_argument(tool.args.filled_text("--blank").value_or("-"), tool.warn());
  if (std::string_view rest = blank; take_cluster(rest) != blank || !is_printable(blank)) {
    throw Error("--blank takes one printable character, not {}", quote(blank));
  }
  return blank;
}

std::size_t read_lives(cli::Arguments& args) {
  return args.number("--lives", 1).value_or(word::default_lives);
}

Document read_secrets(const cli::Tool& tool, const std::optional<std::string>& path) {
  return path ? word::read_words(*path, tool.warn()) : word::builtin_words();
}

std::vector<word::Guess> read_guesses(cli::Tool& tool, const word::Alphabet& alphabet,
                                      const cli::Names& names) {
  std::vector<word::Guess> guesses;
  for (const auto& [option, value] : tool.args.all(names)) {
    const std::string text = decode_argument(value, tool.warn());
    if (option->name() == "--word") {
      guesses.push_back(word::word_guess(text, alphabet));
    } else if (option->name() == "--try") {
      guesses.push_back(word::typed_guess(text, alphabet));
    } else {
      for (auto& guess : word::letter_guesses(text, alphabet)) guesses.push_back(std::move(guess));
    }
  }
  return guesses;
}

bool takes_secrets_from_stdin(const cli::Arguments& args) {
  return args.operands().empty() || std::ranges::count(args.operands(), "-") > 0;
}

void for_each_secret(cli::Tool& tool, const std::function<void(std::string_view)>& use,
                     const std::function<void(LineReader)>& use_lines) {
  for (const std::string& operand : tool.operands_or_stdin()) {
    if (operand != "-") {
      use(decode_argument(operand, tool.warn()));
    } else if (use_lines) {
      use_lines(tool.read_lines());
    } else {
      tool.read_lines().for_each(use);
    }
  }
}

Pool::Pool(cli::Arguments& args, bool is_evil)
    : path(args.text("--dict")),
      selection{args.number("--length", 1), args.filled_text("--category"), is_evil} {
  constexpr std::size_t evil_length = 5;
  if (is_evil && !selection.length) selection.length = evil_length;
}

std::vector<word::Entry> Pool::load(const cli::Tool& tool, const word::Alphabet& alphabet) {
  list = read_secrets(tool, path);
  return word::select_secrets(*list, alphabet, selection);
}

std::vector<std::string_view> texts_of(const std::vector<word::Entry>& entries) {
  std::vector<std::string_view> texts;
  texts.reserve(entries.size());
  for (const word::Entry& entry : entries) texts.push_back(entry.text);
  return texts;
}

}  // namespace parlor::wordmask
