// What the name of an output stands for: a file, a stream, a descriptor, or one of the inputs.
#include <fcntl.h>

#include <climits>
#include <filesystem>

#include "parlor/io/saving/draft.hpp"
#include "parlor/io/saving/saving.hpp"
#include "parlor/text/strings.hpp"

namespace parlor {

// The link of a descriptor leads on to its file, so links are followed one at a time.
std::optional<int> descriptor_named(const std::string& path) {
  namespace fs = std::filesystem;
  constexpr int most_links = 40;
  std::error_code error;
  fs::path name = fs::absolute(path, error);
  for (int links = 0; links < most_links && !error; ++links) {
    if (const auto number = parse_number(name.filename().string()); number && *number <= INT_MAX) {
      for (const char* folder : {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"}) {
        if (fs::equivalent(name.parent_path(), folder, error)) return static_cast<int>(*number);
      }
    }
    name = name.parent_path() / fs::read_symlink(name, error);
  }
  return std::nullopt;
}

// Names are compared first, since a teacher may replace the file between two looks at its inode.
// If one has replaced it since a descriptor was opened, Linux still tells what that was called.
bool is_same_file(const std::string& input, const std::string& output) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (output == "-" || descriptor_named(output) || !fs::is_regular_file(output, ignored)) {
    return false;
  }
  const std::string source = input == "-" ? "/dev/stdin" : input;
  const fs::path name = fs::canonical(output, ignored);
  if (name == fs::canonical(source, ignored) || fs::equivalent(source, output, ignored))
    return true;
  const auto number = descriptor_named(source);
  return number && fs::read_symlink("/proc/self/fd/" + std::to_string(*number), ignored) ==
                       name.string() + " (deleted)";
}

bool is_stream(const std::string& path) {
  if (descriptor_named(path)) return true;
  const auto status = status_of(path);
  return status && !S_ISREG(status->st_mode);
}

void check_savable(const std::string& path) {
  if (std::filesystem::is_directory(path)) throw Error(Place{path}, "this is a folder");
  if (const auto number = descriptor_named(path)) {
    const int flags = ::fcntl(*number, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) {
      throw Error(Place{path}, "this descriptor is not open for writing");
    }
  } else if (!is_stream(path)) {
    const Draft trial(path);
  }
}

}  // namespace parlor
