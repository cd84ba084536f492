// Chooses the mode; the usual one draws or converts one tree.
#include "parlor/tree/shape.hpp"
#include "treeprint/job.hpp"
#include "treeprint/showing.hpp"

namespace parlor::treeprint {
namespace {

/// `-o game.html` gets a drawing like any other file, which is seldom what was meant.
void warn_of_ending(const cli::Tool& tool, const std::string& path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> meant{
      {{".html", "html"},
       {".dot", "dot"},
       {".gv", "dot"},
       {".mermaid", "mermaid"},
       {".mmd", "mermaid"},
       {".leaves", "leaves"},
       {".csv", "csv"},
       {".nwk", "newick"}}};
  for (const auto& [ending, format] : meant) {
    if (path.ends_with(ending))
      tool.warn()({path}, fmt::format("this gets a drawing; did you mean --to {}?", format));
  }
}

cli::Status convert(cli::Tool& tool, const Options& o) {
  const bool is_named = o.to || o.json;
  const tree::Format& format =
      is_named ? tree::format_named(o.to.value_or("json")) : tree::drawing_format();
  tool.args.allow_only(fmt::format("for {} output", format.name), job_options(o),
                       writer_options(o, format.takes));
  if (o.guide && o.limit) throw Error("--limit means nothing with --guide");
  if (o.output && !is_named) warn_of_ending(tool, *o.output);
  Job job(tool, o);
  tool.args.refuse_operands(1, "only --stats, --check and --diff take several files");
  Showing showing(tool, o, job.writes_file());

  const auto work = [&](Output& out) {
    tree::Tree tree = job.read(job.paths().front());
    if (job.is_filtered_out()) return cli::Status::no;
    if (&format != &tree::drawing_format()) tree::require_nodes(tree);
    if (o.guide) tree::require_guide(tree, "--guide");
    if (o.limit) tree::require_questions(tree, "--limit");
    tree = showing.prepare(std::move(tree));
    tree::WriteOptions options = showing.options();
    if (o.find && tree::View(tree, options.view).empty()) return cli::Status::no;
    if (format.takes.part) tree = tree::cut(std::move(tree), options.view);
    if (tree.kind() == tree::Kind::questions) options.table = job.table();
    format.write(tree, options, out);
    job.accept();
    return cli::Status::done;
  };
  return job.deliver(work, &format);
}

cli::Status run(cli::Tool& tool, const Options& o) {
  if (o.stats) return print_stats(tool, o);
  if (o.diff) return print_diff(tool, o);
  if (o.explain) return print_claims(tool, o);
  if (o.check) return print_findings(tool, o);
  return convert(tool, o);
}

}  // namespace
}  // namespace parlor::treeprint

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::treeprint::command, argc, argv, parlor::treeprint::run);
}
