#include "treeplay/pupil.hpp"

#include <filesystem>
#include <vector>

#include "parlor/io/input.hpp"
#include "parlor/io/names.hpp"
#include "parlor/io/replace.hpp"
#include "parlor/io/save.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/tree/shape.hpp"

namespace parlor::treeplay {
namespace {

bool is_plain_file(const std::string& path) { return path != "-" && !is_stream(path); }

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
  is_own_file_ = !input.sample && is_same_file(source_, destination_);
  if (!is_own_file_ && is_plain_file(destination_) && std::filesystem::exists(destination_)) {
    other_file_ = Input(destination_).read_all();
    is_own_file_ = !input.sample && !is_plain_file(path) && other_file_ == file_.document().bytes();
  }
}

void Pupil::learn(const tree::Lesson& lesson) {
  tree::TreeFile taught = file_.taught(lesson);
  if (destination_ == "-") return tool_.out.write_file(taught.document().bytes());
  try {
    save(std::move(taught), lesson);
  } catch (const Error& error) {
    tool_.complain(error.what());
    throw Error("the lesson is not saved; to try again: {}", command_for(lesson));
  }
}

void Pupil::save(tree::TreeFile taught, const tree::Lesson& lesson) {
  if (is_stream(destination_)) {
    tool_.out.flush();
    save_file(destination_, [&](Output& out) { out.write_file(taught.document().bytes()); });
  } else if (is_own_file_ || !create_file(destination_, taught.document().bytes())) {
    taught = rewrite(taught, lesson);
  }
  if (!file_.keeps_format()) input_.from = nullptr;
  file_ = std::move(taught);
  source_ = destination_;
  input_.sample.reset();
  is_own_file_ = true;
}

// Whatever has been saved there since the start is somebody's lesson, and is taught in its turn.
tree::TreeFile Pupil::rewrite(const tree::TreeFile& taught, const tree::Lesson& lesson) const {
  tree::TreeFile saved = taught;
  rewrite_file(destination_, tool_.notices(), [&](const std::string& bytes) {
    bool holds_less = false;
    if (is_own_file_ ? bytes == file_.document().bytes() : bytes == other_file_) {
      saved = taught;
      holds_less = is_own_file_ && !file_.is_kept_whole();
    } else {
      const tree::TreeFile now = (is_own_file_ ? file_ : taught).reread(destination_, bytes);
      saved = now.taught(lesson);
      holds_less = !now.is_kept_whole();
    }
    return Revision{std::string(saved.document().bytes()), holds_less};
  });
  return saved;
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
