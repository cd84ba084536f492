#include "treeprint/command.hpp"
#include "treeprint/job.hpp"

int main(int argc, char** argv) {
  using namespace parlor;
  return cli::run(treeprint::command(), argc, argv, [](cli::Tool& tool) {
    if (tool.args.has("--stats")) return treeprint::print_stats(tool);
    if (tool.args.has("--check")) return treeprint::print_findings(tool);
    return treeprint::convert(tool);
  });
}
