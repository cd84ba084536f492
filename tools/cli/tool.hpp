// One run of a tool: its arguments, its streams, and how trouble becomes an exit status.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "parlor/io/error.hpp"
#include "parlor/io/line_reader.hpp"
#include "parlor/io/output.hpp"
#include "parlor/io/saving/saving.hpp"

namespace parlor::cli {

enum class Status { done = 0, no = 1, trouble = 2 };

class Tool {
  const Command& command_;

 public:
  /// Parses `words`, or throws.
  Tool(const Command& command, std::span<char*> words, Output& output)
      : command_(command), out(output), args(parse(command, words, warn())) {}
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;

  Output& out;
  const Arguments args;

  /// Prints one line on stderr, after the tool's name and after what stdout has been given.
  void complain(std::string_view message) const;

  /// What an error says, with its hint.
  std::string message_of(const Error& error) const;

  /// The line that `complain` prints.
  std::string complaint(std::string_view message) const;

  /// Prints the library's warnings.
  Warn warn() const;

  /// Prints what a save has to say.
  Notices notices() const;

  /// The operands, or "-" if there are none; but a terminal that nobody named gets a short usage.
  std::vector<std::string> operands_or_stdin() const;

  /// The lines of `path`, with stdout flushed whenever they have to be waited for.
  LineReader read_lines(const std::string& path = "-") const;
};

/// Whether stdout gets colour.
bool wants_color(When when);

/// Writes to stderr, where a failure has nobody left to tell.
void write_stderr(std::string_view text);

/// Parses, fills the bound members, runs `body`, checks stdout and reports any error.
int run(const Command& command, int argc, char** argv, const std::function<Status(Tool&)>& body);

/// The whole of a tool's main().
template <class Options>
int run(Command (*command)(Options&), int argc, char** argv,
        Status (*body)(Tool&, const Options&)) {
  Options options;
  return run(command(options), argc, argv, [&](Tool& tool) { return body(tool, options); });
}

}  // namespace parlor::cli
