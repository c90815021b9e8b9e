// Read-only access to segments by id, whether they lie in one array or in a drawing's pages.
// Like a span, it owns nothing.
#pragma once

#include <array>
#include <memory>
#include <ranges>
#include <span>

#include <linepick/geometry/segment.hpp>

namespace linepick {

namespace detail {

struct alignas(64) SegmentPage {
  static constexpr std::size_t capacity = 4096;
  std::array<Segment, capacity> segments;
};

}  // namespace detail

class SegmentView {
 public:
  SegmentView() = default;

  template <std::ranges::contiguous_range Array>
    requires std::ranges::borrowed_range<Array>
  SegmentView(Array&& segments)
      : array_(std::ranges::data(segments)), size_(std::ranges::size(segments)) {}

  SegmentView(const std::shared_ptr<detail::SegmentPage>* pages, std::size_t size)
      : pages_(pages), size_(size) {}

  std::size_t size() const { return size_; }

  const Segment& operator[](SegmentId id) const {
    constexpr std::size_t capacity = detail::SegmentPage::capacity;
    return pages_ != nullptr ? pages_[id / capacity]->segments[id % capacity] : array_[id];
  }

 private:
  const Segment* array_ = nullptr;
  const std::shared_ptr<detail::SegmentPage>* pages_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace linepick
