// What every mode of treeprint does with its files.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parlor/tree/steps/steps.hpp"
#include "treeprint/command.hpp"

namespace parlor::treeprint {

/// The options of a `Job`, which every mode takes.
inline cli::Members job_options(const Options& o) {
  return {&o.sample,  &o.sheet,  &o.from,      &o.first, &o.scale, &o.data,   &o.label, &o.children,
          &o.id,      &o.parent, &o.separator, &o.null,  &o.at,    &o.output, &o.value, &o.group,
          &o.reverse, &o.root,   &o.exclude,   &o.only,  &o.guide, &o.plain};
}

class Job {
 public:
  /// Reads its trees with `read` and writes the result. It is run again if an input that it is to
  /// replace changes meanwhile.
  using Work = std::function<cli::Status(Output&)>;

  Job(cli::Tool& tool, const Options& o);

  /// The operands, or "-" if there are none.
  std::vector<std::string> paths() const;

  /// The tree in a file, or the part of it that --at, --exclude and --only leave.
  tree::Tree read(const std::string& path);

  /// The formats that claim a file.
  std::vector<tree::Explanation> explain(const std::string& path) const;

  /// The table that the latest whole tree was made from, if any.
  const tree::Table* table() const { return table_ ? &*table_ : nullptr; }

  /// Whether the globs left nothing of the latest tree.
  bool is_filtered_out() const { return is_filtered_out_; }

  bool writes_file() const { return output_ != "-"; }

  /// Says that there is a result, though it may be empty. Without one, no file is touched.
  void accept() { has_result_ = true; }

  /// Lets `work` write to stdout, or to the file that --output names. `format` is that of the
  /// result, unless it is a report.
  cli::Status deliver(const Work& work, const tree::Format* format = nullptr);

 private:
  std::vector<std::string> inputs_that_are_the_output();
  Document load(const std::string& path) const;

  cli::Tool& tool_;
  cli::TreeInput input_;
  std::optional<std::string> at_;
  tree::Filter filter_;
  bool is_filtered_out_ = false;
  /// What joins chains. It splits paths too, but only in a text that holds it.
  std::optional<std::string> joint_;
  bool has_nuls_;
  std::string output_;
  bool has_result_ = false;
  std::optional<tree::Table> table_;

  /// The bytes of the inputs that have been read already, by path.
  std::map<std::string, std::string> held_;
  bool is_in_place_ = false;
  /// In place, the tree as it was read, if the file holds nothing else.
  std::optional<tree::Tree> whole_;
};

}  // namespace parlor::treeprint
