#include "parlor/tile/vector_speller.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <algorithm>

namespace parlor::tile {
namespace {

using Vector = __m128i;
constexpr std::size_t width = sizeof(Vector);
constexpr std::size_t cell_size = 3;

/// For each byte of the text, the tile whose `part` of the cell it is; a negative one picks none.
constexpr std::array<char, cell_size * width> picks_for(std::size_t part) {
  std::array<char, cell_size * width> picks{};
  for (std::size_t at = 0; at < picks.size(); ++at) {
    picks.at(at) = static_cast<char>(at % cell_size == part ? at / cell_size : 0x80);
  }
  return picks;
}

Vector load(const void* bytes) { return _mm_loadu_si128(static_cast<const Vector*>(bytes)); }

[[gnu::target("avx")]] void spell_all(std::span<const Tile> tiles, char* text) {
  static constexpr auto rank_picks = picks_for(0);
  static constexpr auto suit_picks = picks_for(1);
  const Vector letters = _mm_setr_epi8('m', 'p', 's', 'z', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  const Vector to_digit =
      _mm_setr_epi8('1', '1' - 9, '1' - 18, '1' - 27, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  for (std::size_t done = 0; done < tiles.size(); done += width) {
    const std::size_t at = std::min(done, tiles.size() - width);  // The last step may overlap.
    const Vector kinds = _mm_and_si128(_mm_srli_epi16(load(&tiles[at]), 2), _mm_set1_epi8(0x3F));
    Vector suits = _mm_setzero_si128();
    for (const int last_kind : {8, 17, 26}) {
      suits =
          _mm_sub_epi8(suits, _mm_cmpgt_epi8(kinds, _mm_set1_epi8(static_cast<char>(last_kind))));
    }
    const Vector digits = _mm_add_epi8(kinds, _mm_shuffle_epi8(to_digit, suits));
    const Vector marks = _mm_shuffle_epi8(letters, suits);
    for (std::size_t part = 0; part < cell_size * width; part += width) {
      const Vector filled = _mm_or_si128(_mm_shuffle_epi8(digits, load(&rank_picks[part])),
                                         _mm_shuffle_epi8(marks, load(&suit_picks[part])));
      // Digits and small letters already have the one bit of a space.
      _mm_storeu_si128(reinterpret_cast<Vector*>(text + cell_size * at + part),
                       _mm_or_si128(filled, _mm_set1_epi8(' ')));
    }
  }
}

}  // namespace

bool spell_in_vectors(std::span<const Tile> tiles, char* text) {
  if (tiles.size() < width || !__builtin_cpu_supports("avx")) return false;
  spell_all(tiles, text);
  return true;
}

}  // namespace parlor::tile

#else

bool parlor::tile::spell_in_vectors(std::span<const Tile>, char*) { return false; }

#endif
