#include "parlor/io/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace parlor {
namespace {

/// Returns when a failed call is worth repeating, and throws otherwise.
void await_retry(int descriptor, short event, std::string_view name) {
  if (errno == EPIPE) throw ClosedPipe(name);
  if (errno != EINTR && errno != EAGAIN) throw system_error(name);
  pollfd wanted{descriptor, event, 0};
  ::poll(&wanted, 1, -1);
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Descriptor Descriptor::open(const std::string& path, int flags) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY);
  if (number < 0) throw system_error(path.empty() ? "''" : path);
  return Descriptor(number);
}

std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name) {
  for (;;) {
    const auto size = ::read(descriptor, buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    await_retry(descriptor, POLLIN, name);
  }
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const auto size = ::write(descriptor, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else {
      await_retry(descriptor, POLLOUT, name);
    }
  }
}

}  // namespace parlor
