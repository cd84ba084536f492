#include "parlor/io/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace parlor {

// The holder before us has probably replaced the file, and then our lock is on one that has no
// name any more. Each repeat means that another process has had its turn, so the loop ends.
FileLock::FileLock(const std::string& path) {
  for (;;) {
    file_ = Descriptor::open(path, O_RDWR);
    while (::flock(file_.number(), LOCK_EX) != 0) {
      if (errno != EINTR) throw system_error(path);
    }
    struct stat locked{};
    struct stat named{};
    if (::fstat(file_.number(), &locked) != 0 || ::stat(path.c_str(), &named) != 0) {
      throw system_error(path);
    }
    if (locked.st_dev == named.st_dev && locked.st_ino == named.st_ino) return;
  }
}

}  // namespace parlor
