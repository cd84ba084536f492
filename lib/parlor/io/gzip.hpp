// Files that may have been compressed with gzip.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// What `bytes` expand to, or the bytes themselves if they are not gzip; `name` is for errors.
std::string gunzip(std::string bytes, std::string_view name);

}  // namespace parlor
