// Faulting memory in a small page at a time takes longer than reading a file into it.
#pragma once

#include <memory_resource>

namespace linepick {

// For fresh memory that is about to be filled. It is only a hint.
void ask_for_huge_pages(void* start, std::size_t size);

// Memory from `new`, with that hint.
std::pmr::memory_resource* memory_in_huge_pages();

}  // namespace linepick
