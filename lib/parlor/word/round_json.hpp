// A round as the JSON that bots read, and that the solver reads back.
#pragma once

#include <string>
#include <string_view>

#include "parlor/text/json_writer.hpp"
#include "parlor/word/round.hpp"
#include "parlor/word/solve/clue.hpp"

namespace parlor::word {

/// The secret is in it once the game is over, or if `is_revealed`.
JsonObject round_json(const Round& round, const std::string& blank, bool is_revealed = false);

/// What such a line tells a guesser, on top of `known`; throws if it is no such line.
Clue clue_from_json(std::string_view line, const Alphabet& alphabet, Clue known);

}  // namespace parlor::word
