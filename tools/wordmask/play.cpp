// Hangman, round after round.
#include <unistd.h>

#include "cli/hidden_typing.hpp"
#include "cli/prompter.hpp"
#include "cli/terminal.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/word/host.hpp"
#include "parlor/word/mask.hpp"
#include "wordmask/board.hpp"
#include "wordmask/modes.hpp"
#include "wordmask/options.hpp"

namespace parlor::wordmask {
namespace {

using cli::Status;

class Table {
 public:
  explicit Table(cli::Tool& tool)
      : tool_(tool),
        alphabet_(read_alphabet(tool.args)),
        board_{{tool.wants_color()}, read_blank(tool), read_lives(tool.args)},
        prompter_(tool),
        redraws_(board_.paint.enabled && prompter_.is_interactive() &&
                 cli::is_capable_terminal(STDOUT_FILENO)) {}

  const word::Alphabet& alphabet() const { return alphabet_; }

  /// Plays a round on any of `secrets`, and returns whether another is wanted.
  bool play(const std::vector<std::string_view>& secrets, std::string_view category) {
    word::Host host(secrets, alphabet_, board_.lives);
    std::string remark = "Guess a letter or the whole word; ? is a hint, and :q quits.";
    while (show(host.round(), category, remark) == word::Status::playing) {
      const auto line = prompter_.ask("Your guess:");
      if (!line) status_ = prompter_.end_of_input();
      if (!line) return false;
      if (equals_any_case(*line, ":q")) {
        tool_.out.print("The word was {}.\n", printable(word::spelling(host.round().word())));
        return false;
      }
      if (*line == "?") {
        remark = "Hint: try " + quote(host.hint()) + ".";
      } else {
        host.play(word::typed_guess(*line, alphabet_));
        remark = board_.remark(host.round());
      }
    }
    announce(host.round());
    return prompter_.wants_another("Another round?");
  }

  /// A secret with a letter in it, typed unseen; or nothing at the end of the input.
  std::optional<std::string> ask_secret() {
    const cli::HiddenTyping hidden;
    auto secret = prompter_.ask("Type the secret word; it will not be shown:");
    while (secret && alphabet_.letters_of(*secret).empty()) {
      secret = prompter_.ask("It needs a letter to guess. Type another:");
    }
    if (!secret) status_ = prompter_.end_of_input();
    return secret;
  }

  Status status() const { return status_; }

 private:
  word::Status show(const word::Round& round, std::string_view category, std::string_view remark) {
    constexpr std::string_view clear_screen = "\x1b[H\x1b[2J";
    if (redraws_) tool_.out.write(clear_screen);
    tool_.out.print("\n{}\n{}\n", board_.draw(round, category), remark);
    return round.status();
  }

  void announce(const word::Round& round) {
    const bool is_won = round.status() == word::Status::won;
    ++(is_won ? wins_ : losses_);
    tool_.out.print("{} The word was {}.\n",
                    board_.paint(color::bold, is_won ? "You win!" : "You lose."),
                    printable(word::spelling(round.word())));
    if (prompter_.is_interactive()) tool_.out.print("Score: {} won, {} lost.\n", wins_, losses_);
  }

  cli::Tool& tool_;
  word::Alphabet alphabet_;
  Board board_;
  cli::Prompter prompter_;
  bool redraws_;
  std::size_t wins_ = 0;
  std::size_t losses_ = 0;
  Status status_ = Status::done;
};

void refuse_piped_list(const Pool& pool) {
  if (pool.path == "-") throw Error("stdin cannot give both the list and the guesses");
}

void play_asked(cli::Tool& tool, Table& table) {
  tool.args.refuse_unread("with --play --ask");
  tool.args.refuse_operands(0, "with --ask the secret is typed unseen");
  auto secret = table.ask_secret();
  while (secret && table.play({*secret}, "")) secret = table.ask_secret();
}

void play_evil(cli::Tool& tool, Table& table) {
  Pool pool(tool.args, true);
  tool.args.refuse_unread("with --play --evil");
  refuse_piped_list(pool);
  tool.args.refuse_operands(0, "--evil holds the secret");
  const std::vector<std::string_view> secrets = texts_of(pool.load(tool, table.alphabet()));
  for (bool is_wanted = true; is_wanted;) {
    is_wanted = table.play(secrets, pool.selection.category.value_or(""));
  }
}

// After a round on a given secret, the next ones are drawn.
void play_drawn(cli::Tool& tool, Table& table) {
  const std::vector<std::string>& given = tool.args.operands();
  if (!given.empty()) tool.args.refuse_unread("with --play and a given secret");
  tool.args.refuse_operands(1, "a secret with spaces needs quotes");
  Pool pool(tool.args, false);
  const auto seed = tool.args.filled_text("--seed");
  tool.args.has("--random");  // It is what --play does anyway.
  tool.args.refuse_unread("with --play");
  refuse_piped_list(pool);
  if (!given.empty() && !table.play({decode_argument(given.front(), tool.warn())}, "")) return;

  word::SecretDraw draw(pool.load(tool, table.alphabet()), seed ? *seed : fresh_seed());
  word::Entry entry = draw.next();
  while (table.play({entry.text}, entry.category)) entry = draw.next();
}

}  // namespace

Status play(cli::Tool& tool) {
  Table table(tool);
  if (tool.args.has("--ask")) {
    play_asked(tool, table);
  } else if (tool.args.has("--evil")) {
    play_evil(tool, table);
  } else {
    play_drawn(tool, table);
  }
  return table.status();
}

}  // namespace parlor::wordmask
