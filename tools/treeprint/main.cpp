#include <filesystem>

#include "cli/tree_input.hpp"
#include "parlor/text/escape.hpp"
#include "treeprint/command.hpp"

namespace parlor::treeprint {
namespace {

cli::Status run(cli::Tool& tool) {
  const cli::TreeInput input(tool);
  const tree::WriteOptions options{
      tool.args.choice<tree::Style>("--style").value_or(tree::Style{})};
  tool.args.refuse_operands(1, "one tree is drawn at a time");
  if (tool.args.operands().empty() && !input.sample) tool.refuse_terminal_input();
  const std::string path = tool.args.operands().empty() ? "-" : tool.args.operands().front();
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw Error(Place{path}, "this is a folder; try: find {} | treeprint", shell_word(path));
  }
  tree::format_named("outline").write(input.read(input.load(path)), options, tool.out);
  return cli::Status::done;
}

}  // namespace
}  // namespace parlor::treeprint

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::treeprint::command(), argc, argv, parlor::treeprint::run);
}
