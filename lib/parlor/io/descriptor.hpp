// File descriptors that close themselves, and system calls that finish their job.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/io/error.hpp"

namespace parlor {

/// Owns an open file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// Opens `path` with the flags of open(2), or throws.
  static Descriptor open(const std::string& path, int flags);

  int number() const { return number_; }

 private:
  int number_;
};

/// Thrown by a write whose reader has gone away.
struct ClosedPipe : Error {
  explicit ClosedPipe(std::string_view name) : Error(Place{name}, "the pipe is closed") {}
};

/// Reads what is there, waiting for at least one byte; 0 means the end.
std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name);

void write_all(int descriptor, std::string_view bytes, std::string_view name);

}  // namespace parlor
