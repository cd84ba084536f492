// What the tools need to know about terminals.
#pragma once

namespace parlor::cli {

/// The terminal of this process, whatever its streams lead to.
inline constexpr const char* terminal_path = "/dev/tty";

bool has_terminal();

bool is_terminal(int descriptor);

/// Whether it is a terminal that understands colours and moving the cursor.
bool is_capable_terminal(int descriptor);

}  // namespace parlor::cli
