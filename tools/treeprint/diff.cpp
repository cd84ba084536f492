// --diff: two trees, each through the same steps, and what differs between them.
#include "parlor/tree/steps/diff.hpp"

#include "treeprint/job.hpp"
#include "treeprint/showing.hpp"

namespace parlor::treeprint {

cli::Status print_diff(cli::Tool& tool, const Options& o) {
  tool.args.allow_only("with --diff", job_options(o),
                       {&o.diff, &o.json, &o.style, &o.color, &o.sum, &o.human, &o.sort, &o.sort_by,
                        &o.depth, &o.find, &o.under, &o.siblings});
  const std::vector<std::string>& files = tool.args.operands;
  if (files.size() != 2) throw Error("--diff needs two files, the old and the new");
  if (files[0] == "-" && files[1] == "-") throw Error("only one of the two files can be stdin");
  Job job(tool, o);
  Showing showing(tool, o, job.writes_file());
  return job.deliver([&](Output& out) {
    const tree::Tree before = showing.prepare(job.read(files[0]));
    const tree::Tree after = showing.prepare(job.read(files[1]));
    const tree::Diff found = tree::diff(before, after);
    tree::WriteOptions options = showing.options();
    options.view.spelling = nullptr;  // Old and new values make no sum.
    if (o.json) {
      tree::write_json(found, before, after, options.view, out);
    } else {
      tree::draw(found, options, out);
    }
    job.accept();
    return found.tree.empty() ? cli::Status::done : cli::Status::no;
  });
}

}  // namespace parlor::treeprint
