// A new file that becomes visible only when it is whole. Only this folder uses it.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "parlor/io/descriptor.hpp"

namespace parlor {

/// The status of what `path` leads to, or nothing if there is no such file.
std::optional<struct stat> status_of(const std::string& path);

/// The next text of the file at a path, or a copy of it. Unless it is given its place, it vanishes.
class Draft {
 public:
  /// A successor is made beside the file that the path leads to; a backup is PATH.~N~.
  enum class Role { successor, backup };

  explicit Draft(const std::string& path, Role role = Role::successor);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  int descriptor() const { return file_.number(); }

  /// Gives it the owner, mode and attributes of the old file, and puts it on the disk under a free
  /// name. All that is slow, or can fail for want of room, is then done.
  void finish(const Warn& warn);

  /// Takes the place of the old file.
  void commit(const Warn& warn);

  /// Takes the place only if that is still free.
  bool commit_if_new();

  /// Stays under its own name, which is returned.
  std::string keep();

 private:
  std::filesystem::path folder() const;
  void take_name(const std::function<int(const char*)>& make);
  void sync_folder() const;

  std::string path_;
  Role role_;
  std::optional<struct stat> old_;
  std::filesystem::path target_;
  std::filesystem::path name_;
  Descriptor file_;
};

}  // namespace parlor
