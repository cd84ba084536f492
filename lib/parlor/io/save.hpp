// Writing a file whole or not at all.
#pragma once

#include <functional>
#include <string>

#include "parlor/io/output.hpp"

namespace parlor {

/// Replaces the file at `path` with what `write` writes.
///
/// An error, a crash or a kill at any moment leaves the old file or the new one. The file keeps
/// its permissions and attributes, and a symbolic link stays one. A device, a pipe or an open
/// descriptor is simply written to.
void save_file(const std::string& path, const std::function<void(Output&)>& write);

/// Whether `path` names a device, a pipe or an open stream, which cannot be replaced.
bool is_stream(const std::string& path);

/// Throws if `save_file` could not work, and changes nothing.
void check_savable(const std::string& path);

}  // namespace parlor
