// A vector holds the same byte of 32 walls, so no step needs an address that depends on a draw.
//
// It gives exactly the walls of the Fisher-Yates shuffle in shuffle.cpp, in three steps. The random
// words are transposed, and the draws are taken from them by long multiplication in 16-bit digits.
// Then each place is traced back through the swaps to where its tile started, which needs only
// compares and blends. Last, the bytes are transposed back into walls.
#include "parlor/tile/vector_shuffle.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#define PARLOR_AVX2 [[gnu::target("avx2")]]

namespace parlor::tile {
namespace {

using Vector = __m256i;

/// Bytes change places between walls and vectors in squares of this size.
constexpr std::size_t side = 16;
constexpr std::size_t word_bytes = sizeof(std::uint64_t);
constexpr std::size_t wall_bytes = words_per_wall * word_bytes;
constexpr std::size_t places = sizeof(Shuffled);

/// Transposes the two squares that lie in the halves of `side` vectors.
PARLOR_AVX2 inline void transpose(Vector* rows) {
  for (int round = 0; round < 4; ++round) {
    Vector mixed[side];
    for (std::size_t i = 0; i < side / 2; ++i) {
      mixed[2 * i] = _mm256_unpacklo_epi8(rows[i], rows[i + side / 2]);
      mixed[2 * i + 1] = _mm256_unpackhi_epi8(rows[i], rows[i + side / 2]);
    }
    for (std::size_t i = 0; i < side; ++i) rows[i] = mixed[i];
  }
}

PARLOR_AVX2 void gather(const std::uint64_t* words, Vector* bytes) {
  for (std::size_t at = 0; at < wall_bytes; at += side) {
    const auto part = [&](std::size_t wall) {
      return reinterpret_cast<const __m128i*>(words + wall * words_per_wall + at / word_bytes);
    };
    for (std::size_t i = 0; i < side; ++i)
      bytes[at + i] = _mm256_loadu2_m128i(part(i + side), part(i));
    transpose(bytes + at);
  }
}

PARLOR_AVX2 void scatter(Vector* bytes, Shuffled* walls) {
  for (std::size_t at = 0; at < places; at += side) {
    const auto part = [&](std::size_t wall) {
      return reinterpret_cast<__m128i*>(&walls[wall][at]);
    };
    transpose(bytes + at);
    for (std::size_t i = 0; i < side; ++i)
      _mm256_storeu2_m128i(part(i + side), part(i), bytes[at + i]);
  }
}

/// The words of 16 walls, as four digits of 16 bits, lowest first.
struct WordDigits {
  Vector digits[4];

  /// As `take_draw` does. A sum has overflowed unless it equals the saturated one.
  PARLOR_AVX2 Vector take_draw(Vector range) {
    Vector carry = _mm256_mulhi_epu16(digits[0], range);
    digits[0] = _mm256_mullo_epi16(digits[0], range);
    for (std::size_t i = 1; i < 4; ++i) {
      const Vector high = _mm256_mulhi_epu16(digits[i], range);
      const Vector low = _mm256_mullo_epi16(digits[i], range);
      digits[i] = _mm256_add_epi16(low, carry);
      const Vector fits = _mm256_cmpeq_epi16(digits[i], _mm256_adds_epu16(low, carry));
      carry = _mm256_add_epi16(_mm256_add_epi16(high, _mm256_set1_epi16(1)), fits);
    }
    return carry;
  }
};

PARLOR_AVX2 void take_draws(const ShufflePlan& plan, const Vector* bytes, Vector* draws) {
  for (std::size_t group = 0; group < plan.group_count; ++group, bytes += word_bytes) {
    WordDigits left;
    WordDigits right;
    for (std::size_t i = 0; i < 4; ++i) {
      left.digits[i] = _mm256_unpacklo_epi8(bytes[2 * i], bytes[2 * i + 1]);
      right.digits[i] = _mm256_unpackhi_epi8(bytes[2 * i], bytes[2 * i + 1]);
    }
    for (std::size_t i = plan.groups[group].begin; i < plan.groups[group].end; ++i) {
      const Vector range = _mm256_set1_epi16(static_cast<short>(plan.range(i)));
      draws[i] = _mm256_packus_epi16(left.take_draw(range), right.take_draw(range));
    }
  }
}

/// A load from a table costs less than spreading a register does.
PARLOR_AVX2 inline Vector everywhere(std::size_t place) {
  alignas(Vector) static constexpr auto table = [] {
    std::array<std::array<std::uint8_t, sizeof(Vector)>, places> rows{};
    for (std::size_t row = 0; row < places; ++row)
      rows.at(row).fill(static_cast<std::uint8_t>(row));
    return rows;
  }();
  return _mm256_load_si256(reinterpret_cast<const Vector*>(&table[place]));
}

/// Where a tile was before the swap of `place` with `partner`, if it is now at `at`, further right.
PARLOR_AVX2 inline Vector before_swap(Vector at, Vector place, Vector partner) {
  return _mm256_blendv_epi8(at, place, _mm256_cmpeq_epi8(at, partner));
}

// Swap i fills place i for good, from the place of its partner. Going back through the earlier
// swaps tells where that tile started. This takes quadratic time, but two instructions serve 32
// walls. Starting from the right, each answer can overwrite a partner that is needed no more.
PARLOR_AVX2 void trace_back(std::size_t tiles, Vector* partners) {
  constexpr std::size_t together = 8;  // As many as stay in registers.
  for (std::size_t first = (tiles - 1) / together * together; first < tiles; first -= together) {
    Vector at[together];
    for (std::size_t i = 0; i < together; ++i) at[i] = partners[first + i];
    for (std::size_t swap = together - 1; swap-- > 0;) {
      for (std::size_t i = swap + 1; i < together; ++i) {
        at[i] = before_swap(at[i], everywhere(first + swap), partners[first + swap]);
      }
    }
#pragma GCC unroll 4
    for (std::size_t swap = first; swap-- > 0;) {
      for (Vector& one : at) one = before_swap(one, everywhere(swap), partners[swap]);
    }
    for (std::size_t i = 0; i < together; ++i) partners[first + i] = at[i];
  }
}

PARLOR_AVX2 void shuffle(const ShufflePlan& plan, const std::uint64_t* words, Shuffled* walls) {
  Vector bytes[wall_bytes];
  Vector rows[places];
  for (std::size_t i = plan.draw_count(); i < places; ++i) rows[i] = everywhere(0);
  gather(words, bytes);
  take_draws(plan, bytes, rows);
  const Vector dice[] = {rows[plan.swap_count()], rows[plan.swap_count() + 1]};
  rows[plan.swap_count()] = everywhere(0);  // The last tile is its own partner.
  for (std::size_t i = 0; i < plan.tiles; ++i) rows[i] = _mm256_add_epi8(rows[i], everywhere(i));
  trace_back(plan.tiles, rows);
  rows[plan.tiles] = dice[0];
  rows[plan.tiles + 1] = dice[1];
  scatter(rows, walls);
}

}  // namespace

bool shuffle_batch(const ShufflePlan& plan,
                   std::span<const std::uint64_t, walls_per_batch * words_per_wall> words,
                   std::span<Shuffled, walls_per_batch> walls) {
  if (!__builtin_cpu_supports("avx2")) return false;
  shuffle(plan, words.data(), walls.data());
  return true;
}

}  // namespace parlor::tile

#else

bool parlor::tile::shuffle_batch(const ShufflePlan&,
                                 std::span<const std::uint64_t, walls_per_batch * words_per_wall>,
                                 std::span<Shuffled, walls_per_batch>) {
  return false;
}

#endif
