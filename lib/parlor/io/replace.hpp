// The rules for replacing a file, which every writer follows.
//
// The new text is written beside the old, and renamed over it only when it is whole and on the
// disk, so an error or a kill at any moment leaves one or the other. The file keeps its owner,
// mode, ACL and extended attributes, and a symbolic link stays one.
//
// A writer that has read the file holds its lock from before the reading until after the rename,
// so that writers take turns. An editor takes no lock, so just before the rename the file is read
// again, and if it has changed the work starts over. Whatever the new text leaves out of the old
// is kept in a numbered backup.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include "parlor/io/error.hpp"
#include "parlor/io/output.hpp"

namespace parlor {

/// The descriptor of this process that `path` names, as /dev/stdout and /dev/fd/3 do, or that a
/// link to such a name leads to.
std::optional<int> descriptor_named(const std::string& path);

/// Whether reading `input`, for which "-" is stdin, reads the regular file at `output`.
bool is_same_file(const std::string& input, const std::string& output);

/// What a save has to tell its user; an empty function drops it.
struct Notices {
  Warn warn = {};
  /// Called once, after a second of waiting for the lock on a file.
  std::function<void(const std::string& path)> on_long_wait = {};
};

/// Replaces a file that was not read, unless `write` returns false. A device, a pipe or an open
/// descriptor is simply written to.
void replace_file(const std::string& path, const Notices& notices,
                  const std::function<bool(Output&)>& write);

/// Makes a file, or returns false if there is one of that name.
bool create_file(const std::string& path, std::string_view bytes);

struct Revision {
  std::string bytes;
  /// Whether the old text holds something that the new one does not.
  bool holds_less = false;
};

/// Replaces a file with what `revise` makes of its bytes, or leaves it if that is nothing. If the
/// file changes meanwhile, `revise` is called again.
void rewrite_file(const std::string& path, const Notices& notices,
                  const std::function<std::optional<Revision>(const std::string& bytes)>& revise);

}  // namespace parlor
