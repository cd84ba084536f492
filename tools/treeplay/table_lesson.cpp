#include "treeplay/lessons.hpp"

#include "parlor/text/escape.hpp"

namespace parlor::treeplay {

Go take_lesson(cli::Tool& tool, Dialogue& dialogue, TablePupil& pupil, tree::TableLesson lesson) {
  const std::string destination = printable(pupil.destination());
  Go go = Go::back;
  while (go == Go::back) {
    go = dialogue.ask_text("What were you thinking of?", lesson.thing, [&] {
      if (!tree::find_known(pupil.file().table(), lesson)) pupil.file().taught(lesson);
    });
    if (go == Go::back) return go;
    if (go == Go::out) break;
    if (const auto known = tree::find_known(pupil.file().table(), lesson)) {
      for (const std::string& line : explanation(*known)) tool.out.line(line);
      return Go::out;
    }
    if (dialogue.is_interactive()) {
      tool.out.print("  {}, with your {}\n", printable(lesson.thing),
                     count_of(lesson.answers.size(), "answer"));
      go = dialogue.confirm(fmt::format("Save this in {}?", destination));
    } else if (tree::parse_answer(lesson.thing)) {
      throw Error("answers are left over after the end of the game, so no lesson is saved");
    }
  }
  if (go == Go::on) {
    pupil.learn(lesson);
    tool.out.print("Thank you. That is saved in {}.\n", destination);
  } else if (dialogue.is_interactive()) {
    tool.out.line("This lesson is not saved.");
  }
  return go;
}

std::vector<std::string> explanation(const tree::KnownThing& known) {
  std::vector<std::string> lines{fmt::format(
      "I know {} already, {}", quote(known.name),
      known.disagreements.empty() ? "and we disagree on no question." : "but we disagree:")};
  for (const auto& [question, given, held] : known.disagreements) {
    lines.push_back(fmt::format("  {} You said {}; I have {}.", printable(question),
                                tree::words_for(given), tree::words_for(held)));
  }
  return lines;
}

}  // namespace parlor::treeplay
