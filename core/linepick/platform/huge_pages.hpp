// Asks the system to back big buffers with huge pages. With small pages, the page faults of a
// buffer take longer than reading a file into it.
#pragma once

#include <memory_resource>

namespace linepick {

// Call this on untouched memory that is about to be filled. The system may ignore the hint.
void ask_for_huge_pages(void* start, std::size_t size);

// Returns a resource that allocates with `new`, and gives that hint for each allocation.
std::pmr::memory_resource* memory_in_huge_pages();

}  // namespace linepick
