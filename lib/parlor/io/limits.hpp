// The sizes past which input is refused, so that no file can exhaust the machine.
#pragma once

#include <cstddef>

namespace parlor::limits {

/// A line of a streamed input.
inline constexpr std::size_t line_bytes = std::size_t{1} << 20;

/// A file that is read whole, after decompression.
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;

inline constexpr std::size_t tree_nodes = 50'000'000;
inline constexpr std::size_t tree_depth = 100'000;

/// The lines above a tree that may be taken for its title.
inline constexpr std::size_t title_lines = 20;

inline constexpr std::size_t table_rows = 100'000;
inline constexpr std::size_t table_columns = 10'000;
inline constexpr std::size_t table_questions = table_columns;

/// The depth of an output that repeats the way down on each line, and so grows quadratically.
inline constexpr std::size_t shown_depth = 2'000;

}  // namespace parlor::limits
