// Room for large inputs.
#pragma once

#include <cstddef>
#include <new>

namespace parlor {

/// Asks the system to map a large buffer in few, large pages, where it can.
void prefer_huge_pages(void* start, std::size_t size);

/// Asks the system to map all the pages of a large buffer now, where it can.
void map_at_once(void* start, std::size_t size);

/// Reserves room by a guess, so it is no error if there is less memory than that.
template <class Container>
void try_reserve(Container& container, std::size_t size) {
  try {
    container.reserve(size);
    prefer_huge_pages(container.data(), size * sizeof(typename Container::value_type));
  } catch (const std::bad_alloc&) {
    return;
  }
}

/// Reserves room that is about to be filled; mapping it page by page can take a third of a job.
template <class Container>
void reserve_mapped(Container& container, std::size_t size) {
  if (size <= container.capacity()) return;
  container.reserve(size);
  prefer_huge_pages(container.data(), size * sizeof(typename Container::value_type));
  map_at_once(container.data(), size * sizeof(typename Container::value_type));
}

}  // namespace parlor
