#include "parlor/io/save.hpp"

#include <fcntl.h>

#include "parlor/io/draft.hpp"
#include "parlor/io/replace.hpp"

namespace parlor {

void save_file(const std::string& path, const std::function<void(Output&)>& write) {
  replace_file(path, {}, [&](Output& out) {
    write(out);
    return true;
  });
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
