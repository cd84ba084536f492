// Getting a lesson for a table from its player.
#pragma once

#include "treeplay/dialogue.hpp"
#include "treeplay/pupil.hpp"

namespace parlor::treeplay {

/// Asks what a stumped game over the pupil's table was about, and saves that. After `Go::on` the
/// table is gone, and its game must not be used; `Go::back` asks to return to the game.
Go take_lesson(cli::Tool& tool, Dialogue& dialogue, TablePupil& pupil, tree::TableLesson lesson);

/// Lines that tell a player why a thing that the table has was not found.
std::vector<std::string> explanation(const tree::KnownThing& known);

}  // namespace parlor::treeplay
