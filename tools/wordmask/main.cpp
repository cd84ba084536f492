#include "wordmask/command.hpp"
#include "wordmask/modes.hpp"

int main(int argc, char** argv) {
  using namespace parlor;
  return cli::run(wordmask::command(), argc, argv, [](cli::Tool& tool) {
    if (const auto mask = tool.read_text("--match")) return wordmask::print_matches(tool, *mask);
    if (const auto mask = tool.read_text("--hint")) return wordmask::print_hints(tool, *mask);
    if (tool.args.has("--rate")) return wordmask::print_ratings(tool);
    if (tool.args.has("--categories")) return wordmask::print_categories(tool);
    if (tool.args.has("--play")) return wordmask::play(tool);
    if (tool.args.has("--random")) return wordmask::mask_random(tool);
    if (tool.args.has("--evil")) return wordmask::mask_evil(tool);
    return wordmask::mask_secrets(tool);
  });
}
