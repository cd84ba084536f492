// Answers in the player's own language. English ones always count too.
#pragma once

#include "parlor/io/phrasebook.hpp"
#include "parlor/tree/play/answer.hpp"

namespace parlor::tree {

std::optional<Answer> parse_answer(std::string_view line, const Phrasebook& language);
std::vector<Answer> parse_answers(std::string_view list, const Phrasebook& language);

/// Also takes "yup" or "Yes!", so it is for places where nothing but an answer can stand.
std::optional<Answer> parse_casual_answer(std::string_view line, const Phrasebook& language);

std::string words_for(Answer answer, const Phrasebook& language);

}  // namespace parlor::tree
