// The storage behind a drawing's side tables, which hold data that only some segments have.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick {

inline constexpr std::size_t side_table_page_size = 1024;

// A sparse list of copy-on-write pages, each of which covers `side_table_page_size` consecutive
// ids. A copy shares its pages, so an edit to a large table copies only the pages that it writes.
template <class Page>
class SideTablePages {
 public:
  // Returns null if nothing on the id's page was ever written.
  const Page* find(SegmentId id) const {
    const std::size_t index = id / side_table_page_size;
    return index < pages_.size() ? pages_[index].get() : nullptr;
  }

  // Returns the id's page for writing, after making it or copying a shared one.
  Page& writable(SegmentId id) {
    const std::size_t index = id / side_table_page_size;
    pages_.resize(std::max(pages_.size(), index + 1));
    std::shared_ptr<Page>& page = pages_[index];
    if (page.use_count() != 1)
      page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
    return *page;
  }

  // Some of the pages may be null.
  std::span<const std::shared_ptr<Page>> all() const { return pages_; }

 private:
  std::vector<std::shared_ptr<Page>> pages_;
};

// A side table as an edit will leave it, and the old entries that the edit keeps for its undo.
template <class Table, class Change>
struct SideTableUpdate {
  std::shared_ptr<const Table> table;
  std::vector<Change> replaced;
};

}  // namespace linepick
