#include "treeplay/pupil.hpp"

#include <filesystem>
#include <vector>

#include "parlor/io/save.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/shape.hpp"

namespace parlor::treeplay {
namespace {

bool is_plain_file(const std::string& path) { return path != "-" && !is_stream(path); }

// Names are compared first: another teacher may replace the file between two looks at its inode.
bool is_same_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  if (!is_plain_file(a) || !is_plain_file(b)) return false;
  std::error_code ignored;
  const fs::path name = fs::canonical(a, ignored);
  return (!name.empty() && name == fs::canonical(b, ignored)) || fs::equivalent(a, b, ignored);
}

}  // namespace

Pupil::Pupil(cli::Tool& tool, const cli::TreeInput& input, const std::string& path,
             const std::optional<std::string>& output)
    : tool_(tool),
      input_(input),
      source_(path),
      destination_(output.value_or(path)),
      file_(input.load(path), input.from, input.options) {
  tree::require_questions(file_.tree(), "a game");
  if (!output && !is_plain_file(path)) {
    throw Error("a {} tree has no file to learn into; name one with -o",
                input.sample ? "built-in" : "piped");
  }
  if (!output && !file_.keeps_format()) {
    throw Error(Place{path}, "an outline is saved in the text format; name a file for it with -o");
  }
  if (destination_ != "-") check_savable(destination_);
}

bool Pupil::replaces_other_file() const {
  return is_same_file(destination_, destination_) && !is_same_file(source_, destination_);
}

void Pupil::learn(const tree::Lesson& lesson) {
  tree::TreeFile taught = file_.taught(lesson);
  if (destination_ == "-") return tool_.out.write(taught.document().bytes());
  try {
    save(std::move(taught), lesson);
  } catch (const Error& error) {
    tool_.complain(error.what());
    throw Error("the lesson is not saved; to try again: {}", command_for(lesson));
  }
}

// After the first lesson the destination is the tree's own file, which others may teach too.
void Pupil::save(tree::TreeFile taught, const tree::Lesson& lesson) {
  const bool is_converted = !file_.keeps_format();
  if (is_same_file(source_, destination_)) {
    file_ = tree::teach_in_place(destination_, file_, lesson);
  } else {
    save_file(destination_, [&](Output& out) { out.write(taught.document().bytes()); });
    file_ = std::move(taught);
  }
  source_ = destination_;
  input_.sample.reset();
  if (is_converted) input_.from = nullptr;
}

std::string Pupil::command_for(const tree::Lesson& lesson) const {
  std::vector<std::string> words{"treeplay",   "--answers",  lesson.path + 'n', "--teach",
                                 lesson.thing, "--question", lesson.question};
  const auto add = [&](std::string_view option, std::string_view value) {
    words.insert(words.end(), {std::string(option), std::string(value)});
  };
  add("--reply", name_of(lesson.reply));
  if (input_.from != nullptr) add("--from", input_.from->name);
  if (input_.options.first) add("--first", name_of(*input_.options.first));
  if (source_ != destination_ || !file_.keeps_format()) add("--output", destination_);
  add(input_.sample ? "--sample" : "--", input_.sample.value_or(source_));
  for (std::string& word : words) word = shell_word(word);
  return join(words, " ");
}

}  // namespace parlor::treeplay
