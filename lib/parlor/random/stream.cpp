#include "parlor/random/stream.hpp"

#include "parlor/random/draw.hpp"

namespace parlor {

std::uint64_t RandomStream::below(std::uint64_t range) {
  for (;;) {
    if (used_ % words_per_block == 0) keystream(key_, 0, used_ / words_per_block, block_);
    std::uint64_t word = block_.at(used_++ % words_per_block);
    if (word * range >= least_fair(range)) return take_draw(word, range);
  }
}

}  // namespace parlor
