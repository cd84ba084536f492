#include "cli/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <string_view>

#include "parlor/io/descriptor.hpp"

namespace parlor::cli {
namespace {

constexpr std::array fatal_signals{SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};

// A signal handler can reach only what is global.
termios usual_mode;
std::array<void (*)(int), fatal_signals.size()> usual_handlers;
void (*usual_on_stop)(int);

void restore_and_die(int signal) {
  ::tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

bool has_terminal() { return Descriptor(::open(terminal_path, O_RDONLY)).number() >= 0; }

bool is_terminal(int descriptor) { return ::isatty(descriptor) != 0; }

bool is_capable_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return is_terminal(descriptor) && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminal_width(int descriptor) {
  winsize size{};
  return ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

HiddenTyping::HiddenTyping() : is_active_(::tcgetattr(STDIN_FILENO, &usual_mode) == 0) {
  if (!is_active_) return;
  for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
    usual_handlers.at(i) = std::signal(fatal_signals.at(i), restore_and_die);
    if (usual_handlers.at(i) == SIG_IGN) std::signal(fatal_signals.at(i), SIG_IGN);
  }
  termios hidden = usual_mode;
  hidden.c_lflag = (hidden.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
  // After Ctrl-Z, a shell would hand back a terminal that echoes.
  usual_on_stop = std::signal(SIGTSTP, SIG_IGN);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
}

HiddenTyping::~HiddenTyping() {
  if (!is_active_) return;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
  std::signal(SIGTSTP, usual_on_stop);
  for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
    std::signal(fatal_signals.at(i), usual_handlers.at(i));
  }
}

}  // namespace parlor::cli
