// The modes that help a guesser.
#include <unistd.h>

#include "cli/terminal.hpp"
#include "parlor/word/mask.hpp"
#include "parlor/word/round_json.hpp"
#include "parlor/word/solve/rater.hpp"
#include "parlor/word/solve/search.hpp"
#include "parlor/word/solve/unlisted.hpp"
#include "wordmask/secrets.hpp"

namespace parlor::wordmask {
namespace {

using cli::Status;

/// The system's dictionary has no categories.
Document read_candidates(const cli::Tool& tool, const Options& o, bool is_stdin_taken) {
  if (o.dict == "-" && is_stdin_taken) throw Error("stdin cannot give both the list and the rest");
  const bool is_chosen = o.dict || o.sheet || o.category || o.columns.is_made();
  Document list = is_chosen ? read_secrets(tool, o).entries : word::system_words(tool.warn());
  return word::narrowed(std::move(list), o.alphabet(), o.category, o.plain);
}

/// Prints the answer for one pattern and the words that fit it, and returns whether there was one.
using Answer = std::function<bool(const word::Pattern&, const std::vector<word::Candidate>&,
                                  word::Dictionary&)>;

/// The options that --match and --hint share.
cli::Members clue_options(const Options& o) {
  return o.with_list({&o.lang, &o.apart, &o.accents, &o.blank, &o.crossword, &o.letters, &o.spaced,
                      &o.category, &o.plain});
}

/// Answers the mask of `clue`, or if that is "-" each line of stdin.
Status answer_masks(cli::Tool& tool, const Options& o, word::Clue clue, const Answer& answer) {
  tool.args.refuse_operands(0, "a mask with spaces needs quotes, and a list goes after --dict");
  const word::Alphabet alphabet = o.alphabet();
  clue.blank = o.blank;
  clue.is_crossword = o.crossword;
  for (const word::Guess& guess : o.guesses(alphabet)) clue.tried.push_back(guess.letters.front());

  word::Dictionary dictionary(read_candidates(tool, o, clue.mask == "-"), alphabet);
  const auto answer_clue = [&](const word::Clue& one) {
    dictionary.shed_codes();
    const word::Pattern pattern(one, dictionary.codebook());
    return answer(pattern, dictionary.fitting(pattern), dictionary);
  };
  const auto answer_plain = [&](word::Clue one) {
    if (o.spaced) one.mask = word::unspaced(one.mask);
    return answer_clue(one);
  };
  if (clue.mask != "-") return answer_plain(clue) ? Status::done : Status::no;
  tool.read_lines().for_each([&](std::string_view line) {
    clue.mask = trim(clue.blank).empty() ? line : trim(line);
    const bool is_json = clue.mask.starts_with('{') && contains(line, '"');
    is_json ? answer_clue(word::clue_from_json(line, alphabet, clue)) : answer_plain(clue);
  });
  return Status::done;
}

}  // namespace

Status print_matches(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --match", clue_options(o), {&o.match});
  const bool is_streamed = o.match == "-";
  const auto answer = [&](const word::Pattern&, const std::vector<word::Candidate>& words,
                          word::Dictionary&) {
    for (const word::Candidate& word : words) {
      if (&word != words.data()) tool.out.put(is_streamed ? '\t' : '\n');
      tool.out.write_printable(word.text);
    }
    if (is_streamed || !words.empty()) tool.out.put('\n');
    return !words.empty();
  };
  return answer_masks(tool, o, {.mask = *o.match}, answer);
}

Status print_hints(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --hint", clue_options(o), {&o.hint, &o.lives, &o.json, &o.unlisted});
  std::optional<word::UnlistedSolver> solver;
  bool owes_advice = !o.unlisted && cli::is_terminal(STDERR_FILENO);
  const auto answer = [&](const word::Pattern& pattern, const std::vector<word::Candidate>& words,
                          word::Dictionary& dictionary) {
    const word::Codebook& codebook = dictionary.codebook();
    const std::vector<word::Tally> tallies = word::count_letters(words, pattern, codebook);
    if (o.unlisted && !solver) solver.emplace(dictionary);
    const auto best =
        solver ? solver->hint(pattern) : word::best_letter(words, tallies, pattern.lives_left());
    const auto hint = best ? std::optional(codebook.text_of(*best)) : std::nullopt;
    if (words.empty() && std::exchange(owes_advice, false)) {
      tool.complain("no word of the list fits; try --unlisted");
    }
    if (o.json) {
      JsonObject letters;
      for (const word::Tally& tally : tallies)
        letters.add(codebook.text_of(tally.letter), tally.words);
      JsonObject object;
      object.add("hint", hint).add("words", words.size()).add("letters", letters.json());
      tool.out.line(object.json().text);
    } else if (hint || o.hint == "-") {
      tool.out.line(hint.value_or(""));
    }
    return hint.has_value();
  };
  const std::size_t lives = o.lives.value_or(word::default_lives);
  return answer_masks(tool, o, {.mask = *o.hint, .lives = lives}, answer);
}

Status print_ratings(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --rate", o.with_list({&o.rate, &o.lang, &o.apart, &o.accents, &o.lives,
                                                   &o.category, &o.plain, &o.unlisted}));
  const word::Alphabet alphabet = o.alphabet();
  word::Dictionary dictionary(read_candidates(tool, o, takes_secrets_from_stdin(tool.args)),
                              alphabet);
  const std::size_t lives = o.lives.value_or(word::default_lives);
  word::Rater rater(dictionary, lives);
  std::optional<word::UnlistedSolver> solver;
  if (o.unlisted) solver.emplace(dictionary);
  for_each_secret(tool, [&](std::string_view secret) {
    const word::Rating rating =
        solver ? solver->rate(trim(secret), lives) : rater.rate(trim(secret));
    tool.out.print("{}\t{}\t{}\t{}\n", printable(trim(secret)), rating.is_won ? "won" : "lost",
                   rating.misses, rating.letters);
  });
  return Status::done;
}

}  // namespace parlor::wordmask
