#include "parlor/word/gallows.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace parlor::word {
namespace {

/// Each line of the picture, and under `order` the turn of each of its strokes, from a to z.
struct Line {
  std::string_view strokes;
  std::string_view order;
};

constexpr std::array<Line, 7> picture{{
    {R"(  +---+  )", "  opqrs  "},
    {R"(  |   |  )", "  n   t  "},
    {R"(  |   O  )", "  m   u  "},
    {R"(  |  /|\ )", "  l  wvx "},
    {R"(  |  / \ )", "  k  y z "},
    {R"(  |      )", "  j      "},
    {R"(=========)", "abcdefghi"},
}};

constexpr std::size_t all_strokes = 26;
constexpr std::size_t figure_strokes = 6;

}  // namespace

// With more lives than the figure has strokes, less of the frame stands at the start.
std::vector<std::string> draw_gallows(std::size_t misses, std::size_t lives) {
  const std::size_t to_draw = std::clamp(lives, figure_strokes, all_strokes);
  const std::size_t drawn =
      misses >= lives ? all_strokes : all_strokes - to_draw + misses * to_draw / lives;
  std::vector<std::string> lines;
  for (const auto& [strokes, order] : picture) {
    std::string& line = lines.emplace_back(strokes);
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (static_cast<std::size_t>(order[at] - 'a') >= drawn) line[at] = ' ';
    }
  }
  return lines;
}

}  // namespace parlor::word
