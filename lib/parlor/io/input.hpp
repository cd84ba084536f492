// Where bytes come from.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "parlor/io/descriptor.hpp"

namespace parlor {

/// An open file, or stdin, with the name that messages call it by.
class Input {
 public:
  /// Opens `path`; "-" is stdin.
  explicit Input(const std::string& path);

  const std::string& name() const { return name_; }

  /// Reads what is there, waiting for at least one byte; 0 means the end.
  std::size_t read(std::span<char> buffer) { return read_some(number_, buffer, name_); }

  /// Reads to the end, up to the limit for a whole file.
  std::string read_all();

 private:
  std::string name_;
  Descriptor owned_;
  int number_;
};

/// Throws if `size` bytes are too many for a file that is read whole.
void check_file_size(std::size_t size, std::string_view name);

}  // namespace parlor
