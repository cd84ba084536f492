#include "parlor/io/memory.hpp"

#include <sys/mman.h>

#include <memory>

namespace parlor {

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t page = std::size_t{2} << 20;
  if (std::align(page, page, start, size)) ::madvise(start, size - size % page, MADV_HUGEPAGE);
#endif
}

void map_at_once([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t page = std::size_t{64} << 10;  // A multiple of any system's small pages.
  if (std::align(page, page, start, size))
    ::madvise(start, size - size % page, MADV_POPULATE_WRITE);
#endif
}

}  // namespace parlor
