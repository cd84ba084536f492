// --stats and --check, over any number of files, and --explain.
#include <algorithm>

#include "parlor/text/json_writer.hpp"
#include "parlor/tree/check.hpp"
#include "parlor/tree/play/game.hpp"
#include "parlor/tree/shape.hpp"
#include "parlor/tree/stats.hpp"
#include "treeprint/job.hpp"

namespace parlor::treeprint {
namespace {

using cli::Status;
using tree::Tree;

/// Reports on each file that `vet` does not throw for, and returns the worst status.
Status for_each_tree(cli::Tool& tool, Job& job, void (*vet)(const Tree&),
                     const std::function<Status(const Tree&, Output&)>& report) {
  return job.deliver([&](Output& out) {
    Status status = Status::done;
    for (const std::string& path : job.paths()) {
      Tree tree;
      try {
        tree = job.read(path);
        if (job.is_filtered_out()) {
          status = std::max(status, Status::no);
          continue;
        }
        vet(tree);
      } catch (const Error& error) {
        tool.complain(tool.message_of(error));
        status = Status::trouble;
        continue;
      }
      status = std::max(status, report(tree, out));
      job.accept();
    }
    return status;
  });
}

struct Figure {
  std::string name;
  std::string text;
  std::string json = text;
};

std::vector<Figure> figures_of(const Tree& tree) {
  using std::to_string;
  const tree::Stats stats = tree::measure(tree);
  if (tree.kind() == tree::Kind::plain) {
    return {{"nodes", to_string(stats.nodes)},
            {"leaves", to_string(stats.leaves)},
            {"depth", to_string(stats.depth)}};
  }
  const double mean = stats.mean_depth();
  std::vector<Figure> figures{{"questions", to_string(stats.nodes - stats.leaves)},
                              {"guesses", to_string(stats.leaves)},
                              {"distinct guesses", to_string(tree::count_distinct_leaves(tree))},
                              {"depth", to_string(stats.depth)},
                              {"mean depth", fmt::format("{:.2f}", mean), fmt::format("{}", mean)}};
  if (const auto is_optimal = tree.is_optimal()) {
    figures.push_back({"optimal", *is_optimal ? "yes" : "no", to_json(*is_optimal)});
  }
  return figures;
}

void write_stats_json(const Tree& tree, Output& out) {
  JsonObject object;
  object.add("file", tree.name());
  for (Figure& figure : figures_of(tree)) {
    std::ranges::replace(figure.name, ' ', '_');
    object.add(figure.name, RawJson{figure.json});
  }
  out.line(object.json().text);
}

void write_finding(const Tree& tree, const tree::Finding& finding, bool is_json, Output& out) {
  const Place place = tree.place(finding.id);
  const std::string_view kind = name_in(tree::fault_names, finding.fault);
  const std::string path = tree::path_to(tree, finding.id);
  if (is_json) {
    JsonObject object;
    object.add("file", place.file).add("line", place.line).add("kind", kind);
    out.line(object.add("detail", finding.detail).add("path", path).json().text);
  } else {
    out.print("{}:{}: {}: {} (at {})\n", printable(place.file), place.line, kind, finding.detail,
              printable(path));
  }
}

}  // namespace

Status print_stats(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --stats", job_options(o), {&o.stats, &o.json});
  Job job(tool, o);
  return for_each_tree(tool, job, tree::require_nodes, [&](const Tree& tree, Output& out) {
    if (o.json) {
      write_stats_json(tree, out);
      return Status::done;
    }
    if (tool.args.operands.size() > 1) out.print("file: {}\n", printable(tree.name()));
    for (const Figure& figure : figures_of(tree)) out.print("{}: {}\n", figure.name, figure.text);
    return Status::done;
  });
}

Status print_claims(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --explain", job_options(o), {&o.explain});
  Job job(tool, o);
  tool.args.refuse_operands(1, "only --stats, --check and --diff take several files");
  return job.deliver([&](Output& out) {
    for (const auto& [format, reason] : job.explain(job.paths().front())) {
      out.print("{}\t{}\n", format->name, printable(reason));
    }
    job.accept();
    return Status::done;
  });
}

Status print_findings(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --check", job_options(o), {&o.check, &o.json, &o.limit, &o.ignore});
  Job job(tool, o);
  return for_each_tree(tool, job, tree::require_checkable, [&](const Tree& tree, Output& out) {
    Status status = Status::done;
    tree::check(tree, o.limit.value_or(tree::default_limit), [&](const tree::Finding& finding) {
      if (std::ranges::count(o.ignore, finding.fault) > 0) return;
      write_finding(tree, finding, o.json, out);
      status = Status::no;
    });
    return status;
  });
}

}  // namespace parlor::treeprint
