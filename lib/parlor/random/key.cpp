#include "parlor/random/key.hpp"

#include <sodium.h>

#include <algorithm>
#include <bit>

#include "parlor/io/error.hpp"

namespace parlor {
namespace {

// This also makes libsodium choose the fastest ChaCha20 that the processor can run.
void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw Error("the system gives no random numbers");
}

std::uint64_t little_endian(std::uint64_t word) {
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

}  // namespace

std::string fresh_seed() {
  start_sodium();
  Key bits{};
  randombytes_buf(bits.data(), bits.size());
  std::array<char, 2 * sizeof bits + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bits.data(), bits.size());
}

Key derive_key(std::string_view purpose, std::string_view seed) {
  const std::string text = std::string(purpose).append(seed);
  Key key{};
  crypto_hash_sha256(key.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  return key;
}

void keystream(const Key& key, std::uint64_t nonce, std::uint64_t first_block,
               std::span<std::uint64_t> words) {
  start_sodium();
  std::ranges::fill(words, 0);
  auto* const bytes = reinterpret_cast<unsigned char*>(words.data());
  const auto nonce_bytes = std::bit_cast<std::array<unsigned char, 8>>(little_endian(nonce));
  crypto_stream_chacha20_xor_ic(bytes, bytes, words.size_bytes(), nonce_bytes.data(), first_block,
                                key.data());
  for (std::uint64_t& word : words) word = little_endian(word);
}

}  // namespace parlor
