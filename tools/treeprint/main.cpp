// Chooses the mode; the usual one draws or converts one tree.
#include "parlor/tree/shape.hpp"
#include "treeprint/job.hpp"

namespace parlor::treeprint {
namespace {

/// The options that mean something to a format's writer.
cli::Members writer_options(const Options& o, tree::Format::Takes takes) {
  cli::Members members{&o.to, &o.sort};
  if (takes.view)
    members.insert(members.end(), {&o.depth, &o.find, &o.under, &o.siblings, &o.chains});
  if (takes.style) members.insert(members.end(), {&o.style, &o.color});
  if (takes.compact) members.push_back(&o.json);
  if (takes.rules) members.insert(members.end(), {&o.limit, &o.guide, &o.title});
  return members;
}

tree::ViewOptions view_of(const Options& o) {
  tree::ViewOptions view{o.depth, o.find, o.under, o.siblings};
  if (o.chains) view.joint = o.separator.value_or("/");
  return view;
}

/// Refuses what the options cannot do to this tree, and sorts it.
void prepare(tree::Tree& tree, const Options& o) {
  if (o.guide) tree::require_questions(tree, "--guide");
  if (o.limit) tree::require_questions(tree, "--limit");
  if (tree.kind() == tree::Kind::questions) {
    if (o.sort) throw Error("--sort means nothing for a question tree");
    if (o.siblings) throw Error("--siblings means nothing for a question tree");
    if (o.chains) throw Error("--chains means nothing for a question tree");
  }
  if (!o.sort) return;
  tree.sort_siblings(
      [&](tree::NodeId a, tree::NodeId b) { return tree.name_of(a) < tree.name_of(b); });
}

/// `-o game.html` gets a drawing like any other file, which is seldom what was meant.
void warn_of_ending(const cli::Tool& tool, const std::string& path) {
  for (const tree::Format* format : tree::formats()) {
    if (format->read != nullptr || !path.ends_with(fmt::format(".{}", format->name))) continue;
    tool.warn()({path}, fmt::format("this gets a drawing; did you mean --to {}?", format->name));
  }
}

cli::Status convert(cli::Tool& tool, const Options& o) {
  const bool is_named = o.to || o.json;
  const tree::Format& format =
      is_named ? tree::format_named(o.to.value_or("json")) : tree::drawing_format();
  tool.args.allow_only(fmt::format("for {} output", format.name), job_options(o),
                       writer_options(o, format.takes));
  if (o.guide && o.limit) throw Error("--limit means nothing with --guide");
  if (o.under && !o.find) throw Error("--under means nothing without --find");
  if (o.output && !is_named) warn_of_ending(tool, *o.output);
  Job job(tool, o);
  tool.args.refuse_operands(1, "only --stats and --check take several files");
  const bool has_color =
      job.writes_file() ? o.color == cli::When::always : cli::wants_color(o.color);
  tree::WriteOptions options{.view = view_of(o),
                             .style = o.style,
                             .has_color = format.takes.style && has_color,
                             .is_compact = o.json,
                             .limit = o.limit,
                             .is_guide = o.guide,
                             .warn = tool.warn(),
                             .has_values = o.value.has_value(),
                             .title = o.title};

  const auto work = [&](Output& out) {
    tree::Tree tree = job.read(job.paths().front());
    if (&format != &tree::drawing_format()) tree::require_nodes(tree);
    prepare(tree, o);
    if (o.find && tree::View(tree, options.view).empty()) return cli::Status::no;
    options.table = job.table();
    format.write(tree, options, out);
    job.accept();
    return cli::Status::done;
  };
  return job.deliver(work, &format);
}

cli::Status run(cli::Tool& tool, const Options& o) {
  if (o.stats) return print_stats(tool, o);
  if (o.explain) return print_claims(tool, o);
  if (o.check) return print_findings(tool, o);
  return convert(tool, o);
}

}  // namespace
}  // namespace parlor::treeprint

int main(int argc, char** argv) {
  return parlor::cli::run(parlor::treeprint::command, argc, argv, parlor::treeprint::run);
}
