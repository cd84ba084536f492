// Seeds, and the streams of random words that follow from them alike on every platform.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace parlor {

using Key = std::array<std::uint8_t, 32>;

/// The 64-bit words in one block of ChaCha20.
inline constexpr std::size_t words_per_block = 8;

/// 256 bits from the system, as hex.
std::string fresh_seed();

/// SHA-256 of `purpose` followed by `seed`, so that one seed gives each use its own stream.
Key derive_key(std::string_view purpose, std::string_view seed);

/// Fills `words` with the original ChaCha20 from `first_block` on, read as little-endian.
void keystream(const Key& key, std::uint64_t nonce, std::uint64_t first_block,
               std::span<std::uint64_t> words);

}  // namespace parlor
