#include "cli/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "parlor/io/descriptor.hpp"

namespace parlor::cli {

bool has_terminal() { return Descriptor(::open(terminal_path, O_RDONLY)).number() >= 0; }

bool is_terminal(int descriptor) { return ::isatty(descriptor) != 0; }

bool is_capable_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return is_terminal(descriptor) && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace parlor::cli
