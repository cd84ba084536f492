// The way in to saving. What to call depends on what the new text owes to the old:
//
//   save_file     nothing: the file is written, whatever it held
//   create_file   there must be no old text: a file that exists is left alone
//   rewrite_file  it is made from the old, which may change meanwhile
//
// An edit (io/edit.hpp) changes bytes in memory, for one of these to write. A draft and the lock
// (io/file_lock.hpp) are how they work, and no caller needs either. io/save.hpp is the part of this
// header that is installed.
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
#include "parlor/io/save.hpp"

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

/// Writes a file that was not read, unless `write` returns false. It takes no lock, and so never
/// waits for one. A device, a pipe or an open descriptor is simply written to.
void save_file(const std::string& path, const Notices& notices,
               const std::function<bool(Output&)>& write);

/// Makes a file, or returns false if there is one of that name.
bool create_file(const std::string& path, std::string_view bytes);

struct Revision {
  std::string bytes;
  /// Whether the old text holds something that the new one does not.
  bool holds_less = false;
};

/// Rewrites a file as what `revise` makes of its bytes, or leaves it if that is nothing. If the
/// file changes meanwhile, `revise` is called again.
void rewrite_file(const std::string& path, const Notices& notices,
                  const std::function<std::optional<Revision>(const std::string& bytes)>& revise);

}  // namespace parlor
