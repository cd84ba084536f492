// Lets processes that read a file and then replace it take turns.
#pragma once

#include <string>

#include "parlor/io/descriptor.hpp"

namespace parlor {

/// Holds the lock on the file that a name refers to, until it is destroyed or the process dies.
class FileLock {
 public:
  /// Waits for as long as another process holds it.
  explicit FileLock(const std::string& path);

 private:
  Descriptor file_;
};

}  // namespace parlor
