#include "wordmask/command.hpp"

namespace parlor::wordmask {
namespace {

cli::Status run(cli::Tool& tool, const Options& o) {
  if (o.to) return write_handout(tool, o);
  if (o.output) throw Error("--output is for a page; add --to html or --to worksheet");
  if (o.match) return print_matches(tool, o);
  if (o.hint) return print_hints(tool, o);
  if (o.rate) return print_ratings(tool, o);
  if (o.categories) return print_categories(tool, o);
  if (o.play) return play(tool, o);
  if (o.random) return mask_random(tool, o);
  if (o.evil) return mask_evil(tool, o);
  return mask_secrets(tool, o);
}

}  // namespace
}  // namespace parlor::wordmask

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::wordmask::command, argc, argv, parlor::wordmask::run);
}
