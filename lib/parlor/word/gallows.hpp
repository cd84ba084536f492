// The picture of hangman.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace parlor::word {

/// Lines of one width, with more for each miss, and whole once all `lives` are spent.
std::vector<std::string> draw_gallows(std::size_t misses, std::size_t lives);

}  // namespace parlor::word
