#include "treeprint/job.hpp"

#include <filesystem>

#include "parlor/io/save.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/shape.hpp"

namespace parlor::treeprint {

Job::Job(cli::Tool& tool, const Options& o)
    : tool_(tool), input_(tool, o), at_(o.at), output_(o.output.value_or("-")) {}

std::vector<std::string> Job::paths() const {
  if (input_.sample) return {"-"};
  return tool_.operands_or_stdin();
}

tree::Tree Job::read(const std::string& path) const {
  if (std::error_code ignored; path != "-" && std::filesystem::is_directory(path, ignored)) {
    throw Error(Place{path}, "this is a folder; try: find {} | treeprint", shell_word(path));
  }
  tree::Tree tree = tree::to_tree(input_.read(input_.load(path)), tool_.warn());
  if (at_) tree.reroot(tree::find_node(tree, *at_));
  return tree;
}

void Job::deliver(const std::function<void(Output&)>& write) const {
  if (writes_file()) {
    save_file(output_, write);
  } else {
    write(tool_.out);
  }
}

}  // namespace parlor::treeprint
