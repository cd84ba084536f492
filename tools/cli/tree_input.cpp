#include "cli/tree_input.hpp"

namespace parlor::cli {

Group tree_input_options() {
  return {"Reading",
          {{"--sample", "NAME", "read a built-in file", names_of(tree::sample_names)},
           {"--from", "FORMAT", "name the format of the input", tree::readable_formats()},
           {"--first", "BRANCH", "the branch that comes first or stands left in the input",
            names_of(tree::branch_names)}}};
}

TreeInput::TreeInput(Tool& tool)
    : sample(tool.args.text("--sample")),
      options{tool.args.choice<tree::Branch>("--first"), tool.warn(), tool.args.has("--from")} {
  if (const auto name = tool.args.text("--from")) from = &tree::format_named(*name);
  if (sample) tool.args.refuse_operands(0, "give either a file or --sample");
}

Document TreeInput::load(const std::string& path) const {
  return sample ? tree::sample(*sample) : Document::read(path, options.warn);
}

tree::Tree TreeInput::read(const Document& document) const {
  return tree::read_tree(document, from, options);
}

}  // namespace parlor::cli
