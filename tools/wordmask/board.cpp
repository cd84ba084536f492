#include "wordmask/board.hpp"

#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/text/unicode.hpp"
#include "parlor/word/gallows.hpp"
#include "parlor/word/mask.hpp"

namespace parlor::wordmask {

using word::Result;

namespace {

/// Breaks a spaced mask between its words, or else between slots.
std::vector<std::string> wrapped(std::string_view mask, std::size_t room) {
  constexpr std::string_view gap = "   ";
  std::vector<std::string> lines;
  do {
    std::string_view rest = mask;
    for (std::size_t used = 0; used < room && !rest.empty();)
      used += columns_of(take_cluster(rest));
    std::size_t size = mask.size() - rest.size();
    if (const auto last = mask.rfind(gap, size); !rest.empty() && last != mask.npos && last > 0)
      size = last;
    lines.emplace_back(mask.substr(0, size));
    mask = trim_left(mask.substr(size));
  } while (!mask.empty());
  return lines;
}

}  // namespace

std::string Board::draw(const word::Round& round, const About& about) const {
  std::vector<std::string> misses;
  for (const word::Turn& turn : round.turns()) {
    if (turn.result == Result::miss) misses.push_back(printable(turn.guess.text));
  }
  const std::string_view look = round.status() == word::Status::lost ? color::red : color::yellow;
  std::vector<std::string> gallows = word::draw_gallows(round.misses(), lives);
  const std::size_t margin = gallows.front().size() + 4;

  std::vector<std::string> notes{
      about.category.empty()
          ? ""
          : language.say("Category: {}", paint(color::cyan, printable(about.category))),
      ""};
  const std::string mask = printable(word::render(round.word(), {blank, true}));
  for (const std::string& line : wrapped(mask, width > margin ? width - margin : SIZE_MAX)) {
    notes.push_back(paint(color::bold, line));
  }
  notes.insert(notes.end(), {"", language.say("Misses: {}", paint(color::red, join(misses, " "))),
                             language.say("Lives: {}", lives - round.misses()), ""});
  gallows.resize(notes.size(), std::string(gallows.front().size(), ' '));
  std::string text;
  for (std::size_t row = 0; row < gallows.size(); ++row) {
    text.append(trim_right(paint(look, gallows[row]).append("   ").append(notes.at(row))));
    text += '\n';
  }
  if (!about.clue.empty()) text += '\n' + language.say("Clue: {}", printable(about.clue)) + '\n';
  return text;
}

std::string Board::remark(const word::Round& round) const {
  const auto& [guess, result] = round.turns().back();
  const std::string named = quote(guess.text);
  const bool is_letter = guess.kind == word::Guess::Kind::letter;
  if (result == Result::hit)
    return paint(color::green,
                 is_letter ? language.say("Yes, it has {}.", named) : language.say("That is it."));
  if (result == Result::miss)
    return paint(color::red, is_letter ? language.say("No, it has no {}.", named)
                                       : language.say("No, it is not {}.", named));
  if (result == Result::repeat) return language.say("You have already tried {}.", named);
  return language.say("Type one letter, or all {} of them; ? is a hint, and :q quits.",
                      word::letters(round.word()).size());
}

}  // namespace parlor::wordmask
