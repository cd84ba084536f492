// The tables behind shanten, which generate/make_distances.cpp computes during the build.
#pragma once

#include <cstddef>

namespace parlor::tile::distances {

/// A row says how many tiles some suits lack for 0 to 4 sets, without a pair and then with one.
inline constexpr std::size_t set_counts = 5;
inline constexpr std::size_t row_size = 2 * set_counts;

/// There are so few different rows that one byte numbers them.
inline constexpr std::size_t most_rows = 256;
extern const unsigned char rows[];

/// The row for the counts of a suit's ranks, as the digits of a number in base 5, rank 1 lowest.
extern const unsigned char row_of_suit[];
extern const unsigned char row_of_honors[];

/// At `a * most_rows + b`, the row for the suits of row `a` together with the one suit of row `b`.
extern const unsigned char row_of_both[];

}  // namespace parlor::tile::distances
