// Eight tiles at a time are looked up in a set of bits, and a byte shuffle closes the gaps.
#include "parlor/tile/vectors.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <bit>

namespace parlor::tile {
namespace {

constexpr std::size_t step = 8;

/// For each set of eight bits, the numbers of those that are set, a byte each and lowest first.
constexpr auto places_of_bits = [] {
  std::array<std::uint64_t, 1 << step> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::size_t bit = step; bit-- > 0;) {
      if ((bits >> bit & 1) != 0) table.at(bits) = table.at(bits) << 8 | bit;
    }
  }
  return table;
}();

[[gnu::target("avx2")]] void filter(std::span<const Tile> tiles, const IdBits& kept, Tile* out) {
  const __m128i low_rows = _mm_loadu_si128(reinterpret_cast<const __m128i*>(kept.data()));
  const __m128i high_rows = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&kept[16]));
  const __m128i bit_by_number = _mm_set_epi64x(1, static_cast<long long>(0x8040201008040201));
  for (std::size_t at = 0; at < tiles.size(); at += step) {
    const __m128i ids = _mm_loadu_si64(&tiles[at]);
    // A shuffle takes the low four bits of an id, and gives 0 if its top bit is set.
    const __m128i rows =
        _mm_shuffle_epi8(low_rows, ids) | _mm_shuffle_epi8(high_rows, ids ^ _mm_set1_epi8(-128));
    const __m128i bit = _mm_shuffle_epi8(bit_by_number, _mm_srli_epi16(ids, 4) & _mm_set1_epi8(15));
    const auto found =
        static_cast<std::uint8_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(rows & bit, bit)));
    _mm_storeu_si64(out, _mm_shuffle_epi8(ids, _mm_loadu_si64(&places_of_bits[found])));
    out += std::popcount(found);
  }
}

}  // namespace

bool filter_in_vectors(std::span<const Tile> tiles, const IdBits& kept, Tile* out) {
  if (tiles.size() % step != 0 || !__builtin_cpu_supports("avx2")) return false;
  filter(tiles, kept, out);
  return true;
}

}  // namespace parlor::tile

#else

bool parlor::tile::filter_in_vectors(std::span<const Tile>, const IdBits&, Tile*) { return false; }

#endif
