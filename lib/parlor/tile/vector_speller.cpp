#include "parlor/tile/vector_speller.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <algorithm>

namespace parlor::tile {
namespace {

using Vector = __m256i;
constexpr std::size_t width = sizeof(Vector);
constexpr std::size_t half = width / 2;
constexpr std::size_t cell_size = 3;

/// For each byte of the text of half a vector, the tile whose `part` of a cell it is, or none.
constexpr std::array<char, cell_size * half> picks_for(std::size_t part) {
  std::array<char, cell_size * half> picks{};
  for (std::size_t at = 0; at < picks.size(); ++at) {
    picks.at(at) = static_cast<char>(at % cell_size == part ? at / cell_size : 0x80);
  }
  return picks;
}

[[gnu::target("avx2")]] inline Vector in_both_halves(const char* bytes) {
  return _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)));
}

[[gnu::target("avx2")]] inline void spell_vector(const Tile* tiles, char* text) {
  static constexpr auto rank_picks = picks_for(0);
  static constexpr auto suit_picks = picks_for(1);
  static constexpr std::array<char, half> letters{'m', 'p', 's', 'z'};
  static constexpr std::array<char, half> to_digit{'1', '1' - 9, '1' - 18, '1' - 27};

  const Vector ids = _mm256_loadu_si256(reinterpret_cast<const Vector*>(tiles));
  const Vector kinds = _mm256_srli_epi16(ids, 2) & _mm256_set1_epi8(0x3F);
  Vector suits = _mm256_setzero_si256();
  for (const char last_kind : std::array<char, 3>{8, 17, 26}) {
    suits = _mm256_sub_epi8(suits, _mm256_cmpgt_epi8(kinds, _mm256_set1_epi8(last_kind)));
  }
  const Vector digits =
      _mm256_add_epi8(kinds, _mm256_shuffle_epi8(in_both_halves(to_digit.data()), suits));
  const Vector marks = _mm256_shuffle_epi8(in_both_halves(letters.data()), suits);

  // Digits and small letters already have the one bit of a space.
  Vector parts[cell_size];
  for (std::size_t i = 0; i < cell_size; ++i) {
    parts[i] = _mm256_shuffle_epi8(digits, in_both_halves(&rank_picks[i * half])) |
               _mm256_shuffle_epi8(marks, in_both_halves(&suit_picks[i * half])) |
               _mm256_set1_epi8(' ');
  }
  // The lower halves hold the first 48 bytes of the text, and the upper ones the rest.
  auto* const out = reinterpret_cast<Vector*>(text);
  _mm256_storeu_si256(out, _mm256_permute2x128_si256(parts[0], parts[1], 0x20));
  _mm256_storeu_si256(out + 1, _mm256_blend_epi32(parts[2], parts[0], 0xF0));
  _mm256_storeu_si256(out + 2, _mm256_permute2x128_si256(parts[1], parts[2], 0x31));
}

[[gnu::target("avx2")]] void spell_all(std::span<const Tile> tiles, char* text) {
  for (std::size_t done = 0; done < tiles.size(); done += width) {
    const std::size_t at = std::min(done, tiles.size() - width);  // The last step may overlap.
    spell_vector(&tiles[at], text + cell_size * at);
  }
}

}  // namespace

bool spell_in_vectors(std::span<const Tile> tiles, char* text) {
  if (tiles.size() < width || !__builtin_cpu_supports("avx2")) return false;
  spell_all(tiles, text);
  return true;
}

}  // namespace parlor::tile

#else

bool parlor::tile::spell_in_vectors(std::span<const Tile>, char*) { return false; }

#endif
