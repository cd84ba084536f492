// What a person or a script may give for one of a guide's named answers.
#pragma once

#include <optional>
#include <string_view>

#include "parlor/tree/play/tree_game.hpp"

namespace parlor::tree {

/// The choice that `typed` names: by its label in any case, by its number from 1, by a word for yes
/// or no, or by a start that only it has. "b" and "q" are no such start.
std::optional<std::size_t> find_choice(const std::vector<std::string_view>& choices,
                                       std::string_view typed);

/// Plays a list of choices between commas, in which "b" goes back. Throws at one that fits none,
/// and if the last is not given to the text `expected`.
void replay_choices(TreeGame& game, std::string_view list,
                    std::optional<std::string_view> expected = {});

}  // namespace parlor::tree
