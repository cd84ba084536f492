#include "parlor/io/memory.hpp"

#include <sys/mman.h>

#include <memory>

namespace parlor {

void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t page = std::size_t{2} << 20;
  if (std::align(page, page, start, size)) ::madvise(start, size - size % page, MADV_HUGEPAGE);
#endif
}

}  // namespace parlor
