// The page that is printed: a box for each hidden letter, and the key on a sheet of its own.
#include <algorithm>
#include <set>

#include "parlor/io/page.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/utf8.hpp"
#include "parlor/word/classroom/classroom.hpp"
#include "parlor/word/classroom/dictionary_order.hpp"
#include "parlor/word/mask.hpp"

namespace parlor::word {
namespace {

/// The slots between two spaces.
struct BoxedWord {
  /// The markup of its boxes and of what is printed between them.
  std::string markup;
  std::size_t size = 0;
  /// That of its first letter; empty if it has none.
  std::string_view direction;
};

/// Empty boxes have no direction for a browser to find.
std::string_view direction_of(const Letter& letter) {
  if (letter.empty()) return {};
  const char32_t c = first_code_point(letter).value;
  const bool is_from_right = (c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFEFC);
  return is_from_right ? "rtl" : "ltr";
}

/// The slots from `first` up to `end` as text, with each whole syllable as one character.
std::string printed_part(const Word& word, std::size_t first, std::size_t end) {
  std::string text;
  auto syllable = std::ranges::lower_bound(word.syllables(), first, {}, &Syllable::first);
  for (std::size_t at = first; at < end;) {
    if (syllable != word.syllables().end() && syllable->first == at && at + syllable->size <= end) {
      text += syllable->text;
      at += (syllable++)->size;
    } else {
      text += word[at++].text;
    }
  }
  return text;
}

std::vector<BoxedWord> boxed_words(const Word& phrase) {
  const auto is_gap = [&](std::size_t at) {
    return at == phrase.size() || trim(phrase[at].text).empty() || phrase[at].text == "\u3000";
  };
  std::vector<BoxedWord> words;
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    if (is_gap(at)) continue;
    BoxedWord& word = words.emplace_back();
    for (std::size_t printed_from = at; !is_gap(at); ++at, ++word.size) {
      if (word.direction.empty()) word.direction = direction_of(phrase[at].letter);
      if (!phrase[at].is_visible) {
        word.markup += R"(<span class="box"></span>)";
        printed_from = at + 1;
      } else if (is_gap(at + 1) || !phrase[at + 1].is_visible) {
        word.markup += fmt::format(R"(<span class="shown">{}</span>)",
                                   html_text(printed_part(phrase, printed_from, at + 1)));
      }
    }
  }
  return words;
}

void write_item(const Puzzle& puzzle, const Exercise& exercise, Output& out) {
  Word phrase = make_word(puzzle.secret, exercise.alphabet);
  for (const Guess& guess : exercise.given) reveal(phrase, guess.letters.front());
  const std::vector<BoxedWord> words = boxed_words(phrase);
  std::string_view direction;
  std::size_t longest = 1;
  for (const BoxedWord& word : words) {
    if (direction.empty()) direction = word.direction;
    longest = std::max(longest, word.size);
  }
  out.print(R"(<li dir="{}"><div class="item"><div class="phrase" style="--longest: {}">)",
            direction, longest);
  for (const BoxedWord& word : words) {
    out.print(R"(<span class="word" dir="{}">{}</span>)",
              word.direction.empty() ? direction : word.direction, word.markup);
  }
  out.write("</div>");
  const std::string& clue = puzzle.clue.empty() ? puzzle.category : puzzle.clue;
  if (!clue.empty()) out.print(R"(<p class="clue"><bdi>{}</bdi></p>)", html_text(clue));
  out.line("</div></li>");
}

void write_bank(const Exercise& exercise, const Phrasebook& language, Output& out) {
  std::set<std::pair<std::u32string, std::string_view>> sorted;
  for (const Puzzle& puzzle : exercise.puzzles)
    sorted.emplace(dictionary_key(puzzle.secret, exercise.language), puzzle.secret);
  out.print("<section id=\"bank\">\n<h2>{}</h2>\n<ul dir=\"auto\">\n",
            html_text(language.say("Word bank")));
  for (const auto& [key, secret] : sorted) out.print("<li>{}</li>\n", html_text(secret));
  out.line("</ul>\n</section>");
}

void write_answer_key(const Exercise& exercise, std::string_view title, const Phrasebook& language,
                      Output& out) {
  out.print("<section id=\"key\">\n<h2>{}</h2>\n<p dir=\"auto\">{}</p>\n<ol>\n",
            html_text(language.say("Answer key")), html_text(title));
  for (const Puzzle& puzzle : exercise.puzzles)
    out.print("<li><bdi>{}</bdi></li>\n", html_text(puzzle.secret));
  out.line("</ol>\n</section>");
}

}  // namespace

void write_worksheet(const Exercise& exercise, bool has_bank, Output& out) {
  const Phrasebook language(exercise.language);
  const std::string title = exercise.title.value_or(language.say("Find the words"));
  const auto write_body = [&] {
    out.print("<main>\n<h1 dir=\"auto\">{}</h1>\n", html_text(title));
    out.print("<p id=\"pupil\"><span>{}</span> <span>{}</span></p>\n",
              html_text(language.say("Name:")), html_text(language.say("Date:")));
    if (has_bank) write_bank(exercise, language, out);
    out.line(R"(<ol id="puzzles">)");
    for (const Puzzle& puzzle : exercise.puzzles) write_item(puzzle, exercise, out);
    out.line("</ol>");
    write_answer_key(exercise, title, language, out);
    out.write("</main>");
  };
  write_page({.title = title, .styles = {"worksheet"}, .modules = {}, .write_body = write_body},
             language, out);
}

}  // namespace parlor::word
