#include "wordmask/board.hpp"

#include <vector>

#include "parlor/text/escape.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/word/gallows.hpp"
#include "parlor/word/mask.hpp"

namespace parlor::wordmask {

using word::Result;

std::string Board::draw(const word::Round& round, std::string_view category) const {
  std::vector<std::string> misses;
  for (const word::Turn& turn : round.turns()) {
    if (turn.result == Result::miss) misses.push_back(printable(turn.guess.text));
  }
  const std::vector<std::string> notes{
      category.empty() ? "" : "Category: " + paint(color::cyan, printable(category)),
      "",
      paint(color::bold, printable(word::render(round.word(), {blank, true}))),
      "",
      "Misses: " + paint(color::red, join(misses, " ")),
      "Lives: " + std::to_string(lives - round.misses()),
      ""};
  const std::string_view look = round.status() == word::Status::lost ? color::red : color::yellow;
  const std::vector<std::string> gallows = word::draw_gallows(round.misses(), lives);
  std::string text;
  for (std::size_t row = 0; row < gallows.size(); ++row) {
    text.append(trim_right(paint(look, gallows[row]).append("   ").append(notes.at(row))));
    text += '\n';
  }
  return text;
}

std::string Board::remark(const word::Round& round) const {
  const auto& [guess, result] = round.turns().back();
  const std::string named = quote(guess.text);
  const bool is_letter = guess.kind == word::Guess::Kind::letter;
  if (result == Result::hit)
    return paint(color::green, is_letter ? "Yes, it has " + named + "." : "That is it.");
  if (result == Result::miss)
    return paint(color::red, (is_letter ? "No, it has no " : "No, it is not ") + named + ".");
  if (result == Result::repeat) return "You have already tried " + named + ".";
  return "Type one letter, or all " + std::to_string(word::letters(round.word()).size()) +
         " of them; ? is a hint, and :q quits.";
}

}  // namespace parlor::wordmask
