// Asking a person, or a pipe that stands in for one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/tool.hpp"
#include "parlor/io/phrasebook.hpp"

namespace parlor::cli {

enum class Consent { yes, no, back, quit };

class Prompter {
 public:
  /// Replies come from `path`; "-" is stdin.
  Prompter(const Tool& tool, std::string_view language, const std::string& path = "-");

  const Phrasebook& language() const { return language_; }

  /// Whether a person is typing the replies.
  bool is_interactive() const { return is_interactive_; }

  /// Prints `prompt` and returns the trimmed reply, or nothing at the end of the input.
  std::optional<std::string> ask(std::string_view prompt);

  /// Asks until the reply is one of these; an empty line is yes, and the end of the input quits.
  Consent ask_consent(std::string_view prompt, bool can_go_back);

  /// Asks a person whether to play again; a pipe never does.
  bool wants_another(std::string_view prompt);

  /// How a run ends when `ask` gave nothing: a person may leave, but a pipe has run dry.
  Status end_of_input() const;

 private:
  const Tool& tool_;
  Phrasebook language_;
  bool is_interactive_;
  LineReader replies_;
};

}  // namespace parlor::cli
