#include "cli/tool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "cli/terminal.hpp"
#include "parlor/text/escape.hpp"

namespace parlor::cli {
namespace {

struct UsageWanted : std::exception {};

// A closed standard stream would hand its number to the next file that is opened. /dev/null,
// opened the wrong way round, keeps the number and still fails when it is used.
void occupy_closed_streams() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(number, F_GETFD) >= 0) continue;
    ::open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

std::string message_line(std::string_view tool, std::string_view message) {
  return std::string(tool).append(": ").append(printable(message)).append("\n");
}

void print_message(std::string_view tool, std::string_view message) {
  write_stderr(message_line(tool, message));
}

using Body = std::function<Status(Tool&)>;

Status dispatch(const Command& command, std::span<char*> words, Output& out, const Body& body) {
  Tool tool(command, words, out);
  const auto is_given = [&](std::string_view spelling) {
    return std::ranges::any_of(tool.args.settings, [&](const Setting& setting) {
      return setting.option->spelling == spelling;
    });
  };
  if (is_given(help_spelling)) {
    out.write(help_text(command));
  } else if (is_given(version_spelling)) {
    out.print("{} (parlor) {}\n", command.name, PARLOR_VERSION);
  } else {
    tool.args.store();
    return body(tool);
  }
  return Status::done;
}

// What was printed before an error is still delivered, and ahead of the message.
Status dispatch_and_flush(const Command& command, std::span<char*> words, const Body& body) {
  Output out(STDOUT_FILENO, "(stdout)");
  Status status = Status::done;
  try {
    status = dispatch(command, words, out, body);
  } catch (...) {
    out.flush();
    throw;
  }
  out.flush();
  return status;
}

}  // namespace

void Tool::complain(std::string_view message) const {
  out.flush();
  print_message(command_.name, message);
}

std::string Tool::complaint(std::string_view message) const {
  return message_line(command_.name, message);
}

std::string Tool::message_of(const Error& error) const {
  return command_.with_advice(error.what(), error.hint());
}

Warn Tool::warn() const {
  return Adviser{[this](Place place, std::string_view text, Hint hint) {
    complain(message_prefix(place).append("warning: ").append(command_.with_advice(text, hint)));
  }};
}

Notices Tool::notices() const {
  Notices notices;
  notices.warn = warn();
  notices.on_long_wait = [this](const std::string& path) {
    complain(path + ": waiting for another program that holds its lock");
  };
  return notices;
}

std::vector<std::string> Tool::operands_or_stdin() const {
  if (!args.operands.empty()) return args.operands;
  if (is_terminal(STDIN_FILENO)) throw UsageWanted();
  return {"-"};
}

LineReader Tool::read_lines(const std::string& path) const {
  return {Input(path), warn(), [this] { out.flush(); }};
}

bool wants_color(When when) {
  if (when != When::automatic) return when == When::always;
  const char* const refusal = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

void write_stderr(std::string_view text) {
  const std::string shown =
      is_terminal(STDERR_FILENO) ? without_overrides(text) : std::string(text);
  std::fwrite(shown.data(), 1, shown.size(), stderr);
}

int run(const Command& command, int argc, char** argv, const Body& body) {
  occupy_closed_streams();
  std::signal(SIGXFSZ, SIG_IGN);  // A file past its size limit is then a failed write like others.
  try {
    const std::span words(argv, static_cast<std::size_t>(argc));
    return static_cast<int>(dispatch_and_flush(command, words.subspan(argc > 0 ? 1 : 0), body));
  } catch (const ClosedPipe&) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  } catch (const UsageWanted&) {
    write_stderr(fmt::format("{}Try '{} --help' for more.\n", usage_text(command), command.name));
  } catch (const std::bad_alloc&) {
    print_message(command.name, "out of memory");
  } catch (const Error& error) {
    print_message(command.name, command.with_advice(error.what(), error.hint()));
  } catch (const std::exception& error) {
    print_message(command.name, error.what());
  }
  return static_cast<int>(Status::trouble);
}

}  // namespace parlor::cli
