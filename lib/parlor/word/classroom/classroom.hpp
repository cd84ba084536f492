// Hangman for a class: as a game in a browser, and as a worksheet.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "parlor/io/output.hpp"
#include "parlor/word/guess.hpp"
#include "parlor/word/word.hpp"

namespace parlor::word {

enum class Handout { html, worksheet };
inline constexpr std::array<std::string_view, 2> handout_names{"html", "worksheet"};

struct Puzzle {
  std::string secret;
  std::string category = {};
  std::string clue = {};
};

/// What both kinds of page are made from.
struct Exercise {
  /// Each hides a letter.
  std::vector<Puzzle> puzzles;
  Alphabet alphabet;
  /// The code of the alphabet. The page's own words are English if that has no phrasebook.
  std::string language = "en";
  std::optional<std::string> title = {};
  /// Letters that show from the start, and cost no life.
  std::vector<Guess> given = {};
};

void write_game_page(const Exercise& exercise, std::size_t lives, bool is_shuffled, Output& out);

/// A bank lists the words in alphabetical order, to choose from.
void write_worksheet(const Exercise& exercise, bool has_bank, Output& out);

}  // namespace parlor::word
