// Sorts a long list by a key that begins with a number, such as a point. Most of the order comes
// from that number alone, with no comparing.
#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

struct CurvePlace {
  std::uint32_t key;
  SegmentId id;
};

void radix_sort(std::span<CurvePlace> places);

// Gives each run of two or more with one key.
template <class Visit>
void for_each_tie(std::span<CurvePlace> sorted, Visit visit) {
  for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
    while (last < sorted.size() && sorted[last].key == sorted[first].key) ++last;
    if (last - first > 1) visit(sorted.subspan(first, last - first));
  }
}

// It sorts as the number does.
inline std::uint32_t sort_key_of(float number) {
  const auto bits = std::bit_cast<std::uint32_t>(number + 0);  // -0 becomes 0
  return number < 0 ? ~bits : bits | 1U << 31;
}

// The places of the items, in that order.
template <class Items, class Number, class Key>
std::vector<CurvePlace> sorted_places(const Items& items, Number first_number, Key whole_key) {
  std::vector<CurvePlace> places(items.size());
  for (std::uint32_t i = 0; i < places.size(); ++i)
    places[i] = {sort_key_of(to_float(first_number(items[i]))), i};
  radix_sort(places);
  for_each_tie(places, [&](std::span<CurvePlace> tie) {
    std::ranges::sort(tie, {}, [&](CurvePlace one) { return whole_key(items[one.id]); });
  });
  return places;
}

}  // namespace linepick::detail
