// Getting a lesson for a tree from its player, and warning of one that is probably a slip.
#pragma once

#include "parlor/tree/play/tree_game.hpp"
#include "treeplay/dialogue.hpp"
#include "treeplay/pupil.hpp"

namespace parlor::treeplay {

/// Asks for a lesson about a stumped `game` over the pupil's tree, and saves it. After `Go::on`
/// that tree is gone, and `game` must not be used; `Go::back` asks to return to the game.
Go take_lesson(cli::Tool& tool, Dialogue& dialogue, TreePupil& pupil, const tree::TreeGame& game);

/// What is odd about teaching `lesson` at the first wrong guess of `game`, as warnings.
std::vector<std::string> oddities(const tree::Tree& tree, const tree::TreeGame& game,
                                  const tree::Lesson& lesson);

}  // namespace parlor::treeplay
