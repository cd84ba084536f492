// Many blocks of ChaCha20 at once, one to a lane, for x86-64 processors with AVX2.
//
// `keystream` in key.hpp is the plain way, by libsodium. That takes about 1.5 times as long, and
// gives the blocks in a row, where the vector shuffle needs them side by side.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "parlor/random/key.hpp"

#define PARLOR_AVX2 [[gnu::target("avx2")]]

namespace parlor {

using Lanes = std::uint32_t __attribute__((vector_size(32)));

/// The same 32-bit word of 64 blocks.
using BlockWords = std::array<Lanes, 8>;
using Blocks = std::array<BlockWords, 2 * words_per_block>;

/// Makes the blocks whose numbers are `first` plus each of `offsets`, with a nonce of 0.
PARLOR_AVX2 void keystream_in_lanes(const Key& key, std::uint64_t first, const BlockWords& offsets,
                                    Blocks& blocks);

}  // namespace parlor
