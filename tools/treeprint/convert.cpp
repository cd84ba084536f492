// Drawing and converting one tree.
#include "parlor/tree/shape.hpp"
#include "treeprint/job.hpp"

namespace parlor::treeprint {
namespace {

tree::WriteOptions read_write_options(cli::Tool& tool, const Job& job, tree::Format::Takes takes) {
  cli::Arguments& args = tool.args;
  tree::WriteOptions options;
  if (takes.view) options.view = {args.number("--depth"), tool.read_text("--find")};
  if (takes.style) {
    options.style = args.choice<tree::Style>("--style").value_or(options.style);
    options.has_color = job.writes_file() ? args.text("--color") == "always" : tool.wants_color();
  }
  if (takes.compact) options.is_compact = args.has("--json");
  if (takes.rules) {
    options.limit = args.number("--limit");
    options.is_guide = args.has("--guide");
    if (options.is_guide && options.limit) throw Error("--limit means nothing with --guide");
  }
  return options;
}

std::string format_name(cli::Arguments& args) {
  if (auto name = args.text("--to")) return *name;
  return args.has("--json") ? "json" : "outline";
}

}  // namespace

cli::Status convert(cli::Tool& tool) {
  const Job job(tool);
  const tree::Format& format = tree::format_named(format_name(tool.args));
  const tree::WriteOptions options = read_write_options(tool, job, format.takes);
  const bool is_sorted = tool.args.has("--sort");
  tool.args.refuse_unread(fmt::format("for {} output", format.name));
  tool.args.refuse_operands(1, "only --stats and --check take several files");

  tree::Tree tree = job.read(job.paths().front());
  if (format.name != "outline") tree::require_nodes(tree);
  if (options.is_guide) tree::require_questions(tree, "--guide");
  if (options.limit) tree::require_questions(tree, "--limit");
  if (is_sorted) {
    if (tree.kind() == tree::Kind::questions)
      throw Error("--sort means nothing for a question tree");
    tree.sort_siblings([&](tree::NodeId a, tree::NodeId b) { return tree.text(a) < tree.text(b); });
  }
  if (options.view.find && tree::View(tree, options.view).empty()) return cli::Status::no;
  job.deliver([&](Output& out) { format.write(tree, options, out); });
  return cli::Status::done;
}

}  // namespace parlor::treeprint
