// What the name of a file leads to.
#pragma once

#include <optional>
#include <string>

namespace parlor {

/// The descriptor of this process that `path` names, as /dev/stdout and /dev/fd/3 do, or that a
/// link to such a name leads to.
std::optional<int> descriptor_named(const std::string& path);

/// Whether reading `input`, for which "-" is stdin, reads the regular file at `output`.
bool is_same_file(const std::string& input, const std::string& output);

}  // namespace parlor
