#if defined(__x86_64__)

#include "parlor/random/vector_keystream.hpp"

#include <immintrin.h>

#include <bit>
#include <cstring>

namespace parlor {
namespace {

template <int Bits>
PARLOR_AVX2 inline Lanes rotated(Lanes x) {
  if constexpr (Bits % 8 != 0) return x << Bits | x >> (32 - Bits);
  constexpr Lanes bytes = Lanes{0, 1, 2, 3, 0, 1, 2, 3} * 0x04040404 + std::rotl(0x03020100U, Bits);
  return Lanes(_mm256_shuffle_epi8(__m256i(x), __m256i(bytes)));
}

// The state stays in memory: turns of this loop are independent, so the processor overlaps them.
PARLOR_AVX2 inline void quarter_round(BlockWords& as, BlockWords& bs, BlockWords& cs,
                                      BlockWords& ds) {
  for (std::size_t i = 0; i < as.size(); ++i) {
    Lanes a = as[i] + bs[i];
    Lanes d = rotated<16>(ds[i] ^ a);
    Lanes c = cs[i] + d;
    const Lanes b = rotated<12>(bs[i] ^ c);
    as[i] = a += b;
    ds[i] = d = rotated<8>(d ^ a);
    cs[i] = c += d;
    bs[i] = rotated<7>(b ^ c);
  }
}

/// Adds to the 64-bit block counter, carrying from word 12, which started as `low`, into word 13.
PARLOR_AVX2 void add_to_counters(const BlockWords& offsets, std::uint32_t low, Blocks& blocks) {
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    blocks[12][i] += offsets[i];
    blocks[13][i] -= Lanes(offsets[i] + low < low);  // True is -1 in a vector.
  }
}

}  // namespace

PARLOR_AVX2 void keystream_in_lanes(const Key& key, std::uint64_t first, const BlockWords& offsets,
                                    Blocks& blocks) {
  std::array<std::uint32_t, 16> start{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
  std::memcpy(&start[4], key.data(), key.size());
  std::memcpy(&start[12], &first, sizeof first);
  for (std::size_t word = 0; word < start.size(); ++word) {
    for (Lanes& lanes : blocks[word]) lanes = Lanes{} + start[word];
  }
  add_to_counters(offsets, start[12], blocks);
  for (std::size_t round = 0; round < 20; ++round) {
    const std::size_t slant = round % 2;  // Columns and diagonals take turns.
    for (std::size_t i = 0; i < 4; ++i) {
      quarter_round(blocks[i], blocks[4 + (i + slant) % 4], blocks[8 + (i + 2 * slant) % 4],
                    blocks[12 + (i + 3 * slant) % 4]);
    }
  }
  for (std::size_t word = 0; word < start.size(); ++word) {
    for (Lanes& lanes : blocks[word]) lanes += start[word];
  }
  add_to_counters(offsets, start[12], blocks);
}

}  // namespace parlor

#endif
