#include "parlor/io/save.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <tuple>

#include "parlor/io/descriptor.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

std::optional<struct stat> status_of(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0) return status;
  if (errno != ENOENT) throw system_error(path);
  return std::nullopt;
}

// The last link may dangle. A loop cannot occur: stat has refused it by now.
fs::path follow_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// A new file beside the one that it is to replace; it vanishes unless it is committed.
class Draft {
 public:
  explicit Draft(const std::string& path)
      : path_(path), old_(status_of(path)), target_(follow_links(path)) {
    if (old_ && ::access(path.c_str(), W_OK) != 0) throw system_error(path);
    const mode_t mode = old_ ? 0600 : 0666;
#ifdef O_TMPFILE
    // A file without a name leaves nothing behind, even after a kill.
    if (::access("/proc/self/fd", X_OK) == 0) {
      file_ = Descriptor(::open(folder().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
    }
#endif
    if (file_.number() >= 0) return;
    take_name([&](const char* name) {
      file_ = Descriptor(::open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
      return file_.number();
    });
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    if (!name_.empty()) ::unlink(name_.c_str());
  }

  int descriptor() const { return file_.number(); }

  void commit() {
    if (old_) {
      // Only root can keep the owner, and only a member the group.
      std::ignore = ::fchown(descriptor(), old_->st_uid, static_cast<gid_t>(-1));
      std::ignore = ::fchown(descriptor(), static_cast<uid_t>(-1), old_->st_gid);
      ::fchmod(descriptor(), old_->st_mode & 07777);
    }
    if (::fsync(descriptor()) != 0) throw system_error(path_);
    if (name_.empty()) {
      const std::string self = "/proc/self/fd/" + std::to_string(descriptor());
      take_name([&](const char* name) {
        return ::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
      });
    }
    if (::rename(name_.c_str(), target_.c_str()) != 0) throw system_error(path_);
    name_.clear();
    ::fsync(Descriptor(::open(folder().c_str(), O_RDONLY | O_CLOEXEC)).number());
  }

 private:
  fs::path folder() const { return target_.has_parent_path() ? target_.parent_path() : "."; }

  /// Lets `create` try names until one is free.
  void take_name(const std::function<int(const char*)>& create) {
    for (auto number = ::getpid();; ++number) {
      const fs::path name = folder() / (".parlor-" + std::to_string(number));
      if (create(name.c_str()) >= 0) {
        name_ = name;
        return;
      }
      if (errno != EEXIST) throw system_error(path_);
    }
  }

  std::string path_;
  std::optional<struct stat> old_;
  fs::path target_;
  fs::path name_;
  Descriptor file_;
};

void write_to(int descriptor, const std::string& path, const std::function<void(Output&)>& write) {
  Output out(descriptor, path);
  write(out);
  out.flush();
}

}  // namespace

bool is_stream(const std::string& path) {
  const auto status = status_of(path);
  const bool names_descriptor = path.starts_with("/dev/std") || path.starts_with("/dev/fd/");
  return status && (!S_ISREG(status->st_mode) || names_descriptor);
}

void save_file(const std::string& path, const std::function<void(Output&)>& write) {
  if (is_stream(path)) {
    write_to(Descriptor::open(path, O_WRONLY | O_APPEND).number(), path, write);
    return;
  }
  Draft draft(path);
  write_to(draft.descriptor(), path, write);
  draft.commit();
}

void check_savable(const std::string& path) {
  if (fs::is_directory(path)) throw Error(Place{path}, "this is a folder");
  if (!is_stream(path)) {
    const Draft trial(path);
  }
}

}  // namespace parlor
