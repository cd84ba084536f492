// One run of a tool: its arguments, its streams, and how trouble becomes an exit status.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "parlor/io/error.hpp"
#include "parlor/io/line_reader.hpp"
#include "parlor/io/output.hpp"

namespace parlor::cli {

enum class Status { done = 0, no = 1, trouble = 2 };

class Tool {
 public:
  Tool(const Command& command, Arguments& arguments, Output& output)
      : args(arguments), out(output), command_(command) {}

  Arguments& args;
  Output& out;

  /// Prints one line on stderr, after the tool's name and after what stdout has been given.
  void complain(std::string_view message) const;

  /// Prints the library's warnings.
  Warn warn() const;

  /// The value of an option that is text, as UTF-8.
  std::optional<std::string> read_text(std::string_view name) const;

  /// Reads --color, and decides by it whether stdout gets colour.
  bool wants_color() const;

  /// The operands, or "-" if there are none; but a terminal that nobody named gets a short usage.
  std::vector<std::string> operands_or_stdin() const;

  /// The lines of `path`, with stdout flushed whenever they have to be waited for.
  LineReader read_lines(const std::string& path = "-") const;

 private:
  const Command& command_;
};

/// Writes to stderr, where a failure has nobody left to tell.
void write_stderr(std::string_view text);

/// The whole of a tool's main(): parses, runs `body`, checks stdout and reports any error.
int run(const Command& command, int argc, char** argv, Status (*body)(Tool&));

}  // namespace parlor::cli
