// The modes that play the guesses of the command line and print a line for each secret.
#include "parlor/word/bulk_masker.hpp"
#include "parlor/word/host.hpp"
#include "parlor/word/mask.hpp"
#include "parlor/word/round_json.hpp"
#include "wordmask/modes.hpp"
#include "wordmask/options.hpp"

namespace parlor::wordmask {
namespace {

using cli::Status;

enum class Test { hit, solved };

bool passes(const word::Round& round, Test test) {
  if (test == Test::solved) return word::is_solved(round.word());
  return !round.turns().empty() && round.turns().back().result == word::Result::hit;
}

struct Masker {
  explicit Masker(cli::Tool& tool)
      : out(tool.out),
        alphabet(read_alphabet(tool.args)),
        guesses(read_guesses(tool, alphabet, {"--guess", "--word", "--try"})),
        lives(tool.args.number("--lives", 1)),
        style{read_blank(tool), tool.args.has("--spaced")},
        test(tool.args.choice<Test>("--test")),
        is_json(tool.args.has("--json")),
        is_quiet(tool.args.has("--quiet")) {}

  /// `entry` is where a drawn secret came from.
  void mask(const std::vector<std::string_view>& secrets, const word::Entry* entry = nullptr) {
    word::Host host(secrets, alphabet, lives);
    for (const word::Guess& guess : guesses) host.play(guess);
    if (test && !passes(host.round(), *test)) status = Status::no;
    if (!is_quiet) print(host.round(), entry);
  }

  /// Whether each mask follows from its letters alone, and is all that is wanted.
  bool suits_bulk() const {
    const auto is_letter = [](const word::Guess& one) {
      return one.kind == word::Guess::Kind::letter;
    };
    return std::ranges::all_of(guesses, is_letter) && (!lives || *lives >= guesses.size()) &&
           !test && !is_json && !is_quiet;
  }

  void mask_in_bulk(LineReader& reader) const {
    word::BulkMasker bulk(guesses, alphabet, style);
    for (Lines lines = reader.next_block(); !lines.rest().empty(); lines = reader.next_block()) {
      bulk.write(lines.rest(), out);
    }
  }

  void print(const word::Round& round, const word::Entry* entry) const {
    if (is_json) {
      JsonObject object = word::round_json(round, style.blank, is_revealed);
      if (entry != nullptr) {
        object.add("category",
                   entry->category.empty() ? std::nullopt : std::optional(entry->category));
      }
      return out.line(object.json().text);
    }
    if (!is_revealed) return out.line(printable(word::render(round.word(), style)));
    word::Word shown = round.word();
    word::reveal_all(shown);
    out.line(printable(word::render(shown, style)));
  }

  Output& out;
  word::Alphabet alphabet;
  std::vector<word::Guess> guesses;
  std::optional<std::size_t> lives;
  word::MaskStyle style;
  std::optional<Test> test;
  bool is_json;
  bool is_quiet;
  bool is_revealed = false;
  Status status = Status::done;
};

}  // namespace

Status mask_secrets(cli::Tool& tool) {
  Masker masker(tool);
  tool.args.refuse_unread("when masking a given secret");
  const auto mask_one = [&](std::string_view secret) { masker.mask({secret}); };
  for_each_secret(tool, mask_one, [&](LineReader reader) {
    masker.suits_bulk() ? masker.mask_in_bulk(reader) : reader.for_each(mask_one);
  });
  return masker.status;
}

Status mask_random(cli::Tool& tool) {
  Masker masker(tool);
  masker.is_revealed = tool.args.has("--reveal");
  Pool pool(tool.args, false);
  const std::size_t count = pool.selection.at_least = tool.args.number("--count").value_or(1);
  const auto seed = tool.args.filled_text("--seed");
  tool.args.refuse_unread("with --random");
  tool.args.refuse_operands(0, "--random draws the secret, and a list goes after --dict");
  if (!seed && !masker.guesses.empty()) {
    throw Error("guesses need a --seed, or each call would draw another secret");
  }
  word::SecretDraw draw(pool.load(tool, masker.alphabet), seed ? *seed : fresh_seed());
  for (std::size_t drawn = 0; drawn < count; ++drawn) {
    const word::Entry entry = draw.next();
    masker.mask({entry.text}, &entry);
  }
  return masker.status;
}

Status mask_evil(cli::Tool& tool) {
  Masker masker(tool);
  masker.is_revealed = tool.args.has("--reveal");
  Pool pool(tool.args, true);
  tool.args.refuse_unread("with --evil");
  tool.args.refuse_operands(0, "--evil holds the secret, and a list goes after --dict");
  masker.mask(texts_of(pool.load(tool, masker.alphabet)));
  return masker.status;
}

Status print_categories(cli::Tool& tool) {
  const auto path = tool.args.text("--dict");
  tool.args.has("--random");  // It may stand beside --categories, which is about its list.
  tool.args.refuse_unread("with --categories");
  tool.args.refuse_operands(0, "a list goes after --dict");
  const Document list = read_secrets(tool, path);
  for (const std::string_view name : word::categories_of(list)) tool.out.line(printable(name));
  return Status::done;
}

}  // namespace parlor::wordmask
