// A vector holds the same byte of 32 walls, so no step needs an address that depends on a draw.
//
// It gives exactly the walls of the Fisher-Yates shuffle in shuffle.cpp, if the processor turns out
// at run time to have AVX2. ChaCha20 makes the random words of all 32 walls side by side. Each word
// gives several draws by Lemire's multiplication method, here in 16-bit digits and two draws at a
// time; a wall with a word that the method may reject is left to the plain shuffle. Then each place
// is traced back through the swaps to where its tile started, which needs only compares and blends.
// Last, the bytes are transposed into walls.
#include "parlor/tile/vectors.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <bit>

#include "parlor/random/vector_keystream.hpp"

namespace parlor::tile {
namespace {

using Vector = __m256i;

/// Bytes change places between walls and vectors in squares of this size.
constexpr std::size_t side = 16;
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

PARLOR_AVX2 void scatter(Vector* bytes, Shuffled* walls) {
  for (std::size_t at = 0; at < places; at += side) {
    const auto part = [&](std::size_t wall) {
      return reinterpret_cast<__m128i*>(&walls[wall]) + at / side;
    };
    transpose(bytes + at);
    for (std::size_t i = 0; i < side; ++i)
      _mm256_storeu2_m128i(part(i + side), part(i), bytes[at + i]);
  }
}

PARLOR_AVX2 inline Vector broadcast16(std::uint64_t digit) {
  return _mm256_set1_epi16(static_cast<short>(digit));
}

/// The lanes in which the two blocks of each wall are made. Interleaving digits and then packing
/// them into bytes puts these walls in order.
constexpr BlockWords block_offsets = [] {
  constexpr Lanes walls{0, 2, 4, 6, 16, 18, 20, 22};
  constexpr std::array<std::uint32_t, 4> further{0, 1, 8, 9};
  BlockWords offsets{};
  for (std::uint32_t i = 0; i < offsets.size(); ++i)
    offsets[i] = (walls + further[i % 4]) * 2 + i / 4;
  return offsets;
}();

/// One word of each of 16 walls, as four digits of 16 bits, lowest first.
struct WordDigits {
  Vector digits[4];

  /// `which` is 0 or 1, for the first or second 16 walls of `block_offsets`.
  PARLOR_AVX2 WordDigits(const Blocks& blocks, std::size_t word, std::size_t which) {
    const std::size_t at = 4 * (word / words_per_block) + 2 * which;
    for (std::size_t half = 0; half < 2; ++half) {
      const Lanes even = blocks[2 * (word % words_per_block) + half][at];
      const Lanes odd = blocks[2 * (word % words_per_block) + half][at + 1];
      digits[2 * half] = _mm256_blend_epi16(Vector(even), Vector(odd << 16), 0xAA);
      digits[2 * half + 1] = _mm256_blend_epi16(Vector(even >> 16), Vector(odd), 0xAA);
    }
  }

  /// As `take_draw` does. With a range below 2^15, a sum has overflowed if it lost its top bit.
  PARLOR_AVX2 Vector take_draw(Vector range) {
    Vector carry = _mm256_mulhi_epu16(digits[0], range);
    digits[0] = _mm256_mullo_epi16(digits[0], range);
    for (std::size_t i = 1; i < 4; ++i) {
      const Vector high = _mm256_mulhi_epu16(digits[i], range);
      const Vector low = _mm256_mullo_epi16(digits[i], range);
      digits[i] = _mm256_add_epi16(low, carry);
      carry = _mm256_add_epi16(high, _mm256_srli_epi16(low & ~digits[i], 15));
    }
    return carry;
  }

  /// Lemire's test on what is left after the draws; it compares only the top digit, so it errs to
  /// yes.
  PARLOR_AVX2 Vector may_be_below(std::uint64_t threshold) const {
    return _mm256_cmpeq_epi16(digits[3], _mm256_min_epu16(digits[3], broadcast16(threshold >> 48)));
  }
};

/// Two draws in a row. One draw from the product of their ranges is the first times the second
/// range, plus the second. A multiplication and a shift divide it (Granlund and Montgomery, 1994).
struct TwoDraws {
  static_assert(tile_count * tile_count < 1 << 15, "the carries and the reciprocal rely on it");

  // Each 16-bit number is stored twice, since a 32-bit broadcast from memory needs no shuffle.
  std::uint32_t product = 0;
  std::uint32_t second_range = 0;
  std::uint32_t reciprocal = 0;
  std::int32_t shift = 0;

  constexpr TwoDraws() = default;
  constexpr TwoDraws(std::uint32_t first, std::uint32_t second)
      : shift(static_cast<std::int32_t>(std::bit_width(second - 1)) - 1) {
    constexpr std::uint32_t twice = 0x10001;
    product = twice * first * second;
    second_range = twice * second;
    reciprocal = twice * (((0x10000U << shift) - 1) / second + 1);
  }

  PARLOR_AVX2 void take(WordDigits (&halves)[2], Vector* draws) const {
    Vector first[2];
    Vector second[2];
    for (std::size_t i = 0; i < 2; ++i) {
      const Vector both = halves[i].take_draw(Vector(Lanes{} + product));
      first[i] = _mm256_srli_epi16(_mm256_mulhi_epu16(both, Vector(Lanes{} + reciprocal)), shift);
      second[i] =
          _mm256_sub_epi16(both, _mm256_mullo_epi16(first[i], Vector(Lanes{} + second_range)));
    }
    draws[0] = _mm256_packus_epi16(first[0], first[1]);
    draws[1] = _mm256_packus_epi16(second[0], second[1]);
  }
};

/// By the number of the first draw.
constexpr std::array<TwoDraws, tile_count> pairs_of(const ShufflePlan& plan) {
  std::array<TwoDraws, tile_count> pairs;
  for (std::size_t draw = 0; draw + 1 < plan.draw_count(); ++draw) {
    pairs.at(draw) = {static_cast<std::uint32_t>(plan.range(draw)),
                      static_cast<std::uint32_t>(plan.range(draw + 1))};
  }
  return pairs;
}

constexpr auto riichi_pairs = pairs_of(riichi_plan);
constexpr auto sanma_pairs = pairs_of(sanma_plan);

/// Returns a bit for each wall that may have a rejected word.
PARLOR_AVX2 std::uint32_t take_draws(const Key& key, std::uint64_t first_wall,
                                     const ShufflePlan& plan, Vector* draws) {
  Blocks blocks;
  keystream_in_lanes(key, first_wall * blocks_per_wall, block_offsets, blocks);
  const auto& pairs = plan.tiles == tile_count ? riichi_pairs : sanma_pairs;
  Vector rejected{};
  for (std::size_t word = 0; word < plan.group_count; ++word) {
    WordDigits halves[]{{blocks, word, 0}, {blocks, word, 1}};
    const ShufflePlan::Group group = plan.groups[word];
    std::size_t draw = group.begin;
    for (; draw + 1 < group.end; draw += 2) pairs[draw].take(halves, draws + draw);
    if (draw < group.end) {
      const Vector range = broadcast16(plan.range(draw));
      draws[draw] = _mm256_packus_epi16(halves[0].take_draw(range), halves[1].take_draw(range));
    }
    rejected |= _mm256_packs_epi16(halves[0].may_be_below(group.threshold),
                                   halves[1].may_be_below(group.threshold));
  }
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(rejected));
}

/// A load from a table costs less than spreading a register does.
PARLOR_AVX2 inline Vector broadcast8(std::size_t place) {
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
        at[i] = before_swap(at[i], broadcast8(first + swap), partners[first + swap]);
      }
    }
#pragma GCC unroll 4
    for (std::size_t swap = first; swap-- > 0;) {
      for (Vector& one : at) one = before_swap(one, broadcast8(swap), partners[swap]);
    }
    for (std::size_t i = 0; i < together; ++i) partners[first + i] = at[i];
  }
}

PARLOR_AVX2 void shuffle(const Key& key, std::uint64_t first, const ShufflePlan& plan,
                         Batch& batch) {
  Vector rows[places];
  for (std::size_t i = plan.draw_count(); i < places; ++i) rows[i] = broadcast8(0);
  batch.may_be_rejected = take_draws(key, first, plan, rows);
  const Vector dice[] = {rows[plan.swap_count()], rows[plan.swap_count() + 1]};
  rows[plan.swap_count()] = broadcast8(0);  // The last tile is its own partner.
  for (std::size_t i = 0; i < plan.tiles; ++i) rows[i] = _mm256_add_epi8(rows[i], broadcast8(i));
  trace_back(plan.tiles, rows);
  rows[tile_count] = dice[0];
  rows[tile_count + 1] = dice[1];
  scatter(rows, batch.walls.data());
}

}  // namespace

bool shuffle_batch(const Key& key, std::uint64_t first, const ShufflePlan& plan, Batch& batch) {
  if (!__builtin_cpu_supports("avx2")) return false;
  shuffle(key, first, plan, batch);
  return true;
}

}  // namespace parlor::tile

#else

bool parlor::tile::shuffle_batch(const Key&, std::uint64_t, const ShufflePlan&, Batch&) {
  return false;
}

#endif
