// Room for large inputs.
#pragma once

#include <cstddef>
#include <new>

namespace parlor {

/// Asks the system to back a large buffer with large pages, where it can.
void prefer_large_pages(void* start, std::size_t size);

/// Asks the system to map a buffer that is about to be filled in one go, and not page by page.
void map_at_once(void* start, std::size_t size);

/// Reserves room that is quick to fill: mapping small pages can take a third of a large job.
///
/// `size` may be a guess, so it is no error if there is less memory than that.
template <class Container>
void reserve_large(Container& container, std::size_t size) {
  try {
    container.reserve(size);
  } catch (const std::bad_alloc&) {
    return;
  }
  prefer_large_pages(container.data(), size * sizeof(typename Container::value_type));
}

}  // namespace parlor
