// The page that plays hangman. It gets each secret as slots and keys, and so needs no rules of its
// own for letters.
#include <map>

#include "parlor/io/page.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/word/classroom/classroom.hpp"
#include "parlor/word/classroom/keyboard.hpp"

namespace parlor::word {
namespace {

/// Gives each different value a number, in the order in which they come.
template <class Value>
struct Numbering {
  std::size_t operator()(const Value& value) {
    const auto [entry, is_new] = numbers.try_emplace(value, values.size());
    if (is_new) values.push_back(value);
    return entry->second;
  }

  std::map<Value, std::size_t> numbers;
  std::vector<Value> values;
};

/// Writes the `Puzzles` of hangman_round.js. A secret is only numbers, so no glance gives it away.
class PuzzleWriter {
 public:
  PuzzleWriter(const Exercise& exercise, Output& out) : exercise_(exercise), out_(out) {}

  void write() {
    const std::vector<Puzzle>& puzzles = exercise_.puzzles;
    out_.write(R"("words":)");
    write_json_array(puzzles.size(), out_, [&](std::size_t at) { write_puzzle(puzzles[at]); });
    out_.write(R"(,"categories":)");
    write_json_array(categories_.values.size(), out_,
                     [&](std::size_t at) { write_script_string(categories_.values[at], out_); });
    std::vector<Letter> used;
    out_.write(R"(,"slots":)");
    write_json_array(slots_.values.size(), out_, [&](std::size_t at) {
      const auto& [text, letter] = slots_.values[at];
      if (!letter.empty()) used.push_back(letter);
      write_texts({printable(text), letter});
    });
    const std::vector<Keyboard> keyboards =
        keyboards_for(used, exercise_.alphabet, exercise_.language);
    out_.write(R"(,"keyboards":)");
    write_json_array(keyboards.size(), out_,
                     [&](std::size_t at) { write_keyboard(keyboards[at]); });
    out_.write(R"(,"given":)");
    write_json_array(exercise_.given.size(), out_, [&](std::size_t at) {
      write_script_string(exercise_.given[at].letters.front(), out_);
    });
  }

 private:
  void write_puzzle(const Puzzle& puzzle) {
    const Word word = make_word(puzzle.secret, exercise_.alphabet);
    out_.write("[[");
    for (std::size_t at = 0; at < word.size(); ++at) {
      const Slot& slot = word[at];
      out_.print("{}{}", at > 0 ? "," : "",
                 slots_({slot.text, slot.is_visible ? "" : slot.letter}));
    }
    out_.print("],{},", categories_(puzzle.category));
    write_script_string(puzzle.clue, out_);
    for (const auto& [first, size, text] : word.syllables())
      out_.print(",[{},{},{}]", first, size, slots_({text, ""}));
    out_.put(']');
  }

  void write_keyboard(const Keyboard& keyboard) {
    out_.print(R"({{"isRightToLeft":{},"keys":[)", keyboard.is_right_to_left);
    std::string_view comma;
    for (const auto& [letter, typed] : keyboard.keys) {
      out_.write(std::exchange(comma, ","));
      write_texts({letter, typed});
    }
    out_.write("]}");
  }

  void write_texts(const std::vector<std::string>& texts) {
    write_json_array(texts.size(), out_,
                     [&](std::size_t at) { write_script_string(texts[at], out_); });
  }

  const Exercise& exercise_;
  Output& out_;
  Numbering<std::pair<std::string, Letter>> slots_;
  Numbering<std::string> categories_;
};

}  // namespace

void write_game_page(const Exercise& exercise, std::size_t lives, bool is_shuffled, Output& out) {
  const Phrasebook language(exercise.language);
  const auto write_data = [&] {
    out.print(R"({{"lives":{},"isShuffled":{},"language":"{}",)", lives, is_shuffled,
              exercise.language);
    PuzzleWriter(exercise, out).write();
    out.line("}");
  };
  write_page({.title = exercise.title.value_or(language.say("Hangman")),
              .styles = {"common", "hangman"},
              .modules = {"text", "phrases", "dom", "memory", "taps", "hangman_round",
                          "hangman_board", "hangman"},
              .write_body = [&] { write_markup("hangman", language, out); },
              .write_data = write_data},
             language, out);
}

}  // namespace parlor::word
