// Any number of unbiased draws from one key.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "parlor/random/key.hpp"

namespace parlor {

class RandomStream {
 public:
  explicit RandomStream(const Key& key) : key_(key) {}

  /// A number below `range`, which must not be 0.
  std::uint64_t below(std::uint64_t range);

 private:
  Key key_;
  std::array<std::uint64_t, words_per_block> block_{};
  std::uint64_t used_ = 0;
};

}  // namespace parlor
