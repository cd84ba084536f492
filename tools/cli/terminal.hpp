// Terminals: whether there is one, what it can do, and typing that nobody may see.
#pragma once

#include <cstddef>

namespace parlor::cli {

/// The terminal of this process, whatever its streams lead to.
inline constexpr const char* terminal_path = "/dev/tty";

bool has_terminal();

bool is_terminal(int descriptor);

/// Whether it is a terminal that understands colours and moving the cursor.
bool is_capable_terminal(int descriptor);

/// The columns of the terminal on `descriptor`, or 80 if it does not say.
std::size_t terminal_width(int descriptor);

/// While it lives, the terminal on stdin does not echo; a signal that ends the run restores it too.
class HiddenTyping {
 public:
  HiddenTyping();
  HiddenTyping(const HiddenTyping&) = delete;
  HiddenTyping& operator=(const HiddenTyping&) = delete;
  ~HiddenTyping();

 private:
  bool is_active_;
};

}  // namespace parlor::cli
