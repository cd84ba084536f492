#include "parlor/io/names.hpp"

#include <climits>
#include <filesystem>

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

}  // namespace parlor
