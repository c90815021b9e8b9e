#include <linepick/platform/huge_pages.hpp>

#include <memory>

#include <sys/mman.h>

namespace linepick {
namespace {

class HugePages : public std::pmr::memory_resource {
  void* do_allocate(std::size_t size, std::size_t alignment) override {
    void* const start = std::pmr::new_delete_resource()->allocate(size, alignment);
    ask_for_huge_pages(start, size);
    return start;
  }
  void do_deallocate(void* start, std::size_t size, std::size_t alignment) override {
    std::pmr::new_delete_resource()->deallocate(start, size, alignment);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace

void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  if (std::align(huge_page, huge_page, start, size) != nullptr)
    madvise(start, size / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

std::pmr::memory_resource* memory_in_huge_pages() {
  static HugePages stateless;
  return &stateless;
}

}  // namespace linepick
