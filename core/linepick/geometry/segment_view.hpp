// Read-only access to segments by id, whether they lie in one array or in a drawing's pages. Like a
// `std::span`, it owns nothing.
#pragma once

#include <array>
#include <cassert>
#include <iterator>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick {

namespace detail {

class EndShapeSource;

// A drawing stores its segments in blocks of this fixed size, which its copies can share.
struct alignas(64) SegmentPage {
  static constexpr std::size_t capacity = 4096;
  std::array<Segment, capacity> segments;
};

}  // namespace detail

class SegmentView {
 public:
  class Iterator;

  SegmentView() = default;

  // Views any contiguous array. The first condition excludes another `SegmentView` before the other
  // two are checked, since they would ask about `Iterator`, which is not complete yet.
  template <class Array>
    requires(!std::derived_from<std::remove_cvref_t<Array>, SegmentView> &&
             std::ranges::contiguous_range<Array> && std::ranges::borrowed_range<Array>)
  SegmentView(Array&& segments)
      : array_(std::ranges::data(segments)), size_(std::ranges::size(segments)) {}

  SegmentView(const std::shared_ptr<detail::SegmentPage>* pages, std::size_t size,
              const detail::EndShapeSource* end_shape_source = nullptr)
      : pages_(pages), size_(size), end_shape_source_(end_shape_source) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  // Iteration is in order of id.
  Iterator begin() const;
  Iterator end() const;

  const Segment& operator[](SegmentId id) const {
    assert(id < size_);  // no sanitizer sees a wrong id that is still inside the last page
    constexpr std::size_t capacity = detail::SegmentPage::capacity;
    return pages_ != nullptr ? pages_[id / capacity]->segments[id % capacity] : array_[id];
  }

  // Returns what supplies a drawing's joints and tapers. It is null for an array, whose joints are
  // round.
  const detail::EndShapeSource* end_shape_source() const { return end_shape_source_; }

 private:
  const Segment* array_ = nullptr;
  const std::shared_ptr<detail::SegmentPage>* pages_ = nullptr;
  std::size_t size_ = 0;
  const detail::EndShapeSource* end_shape_source_ = nullptr;
};

// An iterator stays valid for as long as the segments do, even if its view is destroyed.
class SegmentView::Iterator {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = Segment;
  using difference_type = std::ptrdiff_t;
  using pointer = const Segment*;
  using reference = const Segment&;

  Iterator() = default;
  Iterator(SegmentView view, difference_type place) : view_(view), place_(place) {}

  reference operator[](difference_type by) const {
    return view_[static_cast<SegmentId>(place_ + by)];
  }
  reference operator*() const { return (*this)[0]; }
  pointer operator->() const { return &**this; }

  Iterator& operator+=(difference_type by) { return *this = *this + by; }
  Iterator& operator-=(difference_type by) { return *this += -by; }
  Iterator& operator++() { return *this += 1; }
  Iterator& operator--() { return *this -= 1; }
  Iterator operator++(int) { return ++*this - 1; }
  Iterator operator--(int) { return --*this + 1; }

  Iterator operator+(difference_type by) const { return {view_, place_ + by}; }
  Iterator operator-(difference_type by) const { return *this + -by; }
  friend Iterator operator+(difference_type by, const Iterator& from) { return from + by; }
  difference_type operator-(const Iterator& other) const { return place_ - other.place_; }
  bool operator==(const Iterator& other) const { return place_ == other.place_; }
  auto operator<=>(const Iterator& other) const { return place_ <=> other.place_; }

 private:
  SegmentView view_;
  difference_type place_ = 0;
};

inline SegmentView::Iterator SegmentView::begin() const {
  return {*this, 0};
}
inline SegmentView::Iterator SegmentView::end() const {
  return {*this, static_cast<std::ptrdiff_t>(size_)};
}

}  // namespace linepick

template <>
inline constexpr bool std::ranges::enable_borrowed_range<linepick::SegmentView> = true;
template <>
inline constexpr bool std::ranges::enable_view<linepick::SegmentView> = true;
