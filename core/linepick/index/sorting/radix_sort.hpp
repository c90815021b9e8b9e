// Sorts long lists in O(n), by a least-significant-digit radix sort on 32-bit keys.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

struct KeyedId {
  std::uint32_t key;
  std::uint32_t id;
};

// The sort is stable.
void radix_sort(std::span<KeyedId> keyed);

// Visits each run of two or more entries that have the same key.
template <class Visit>
void for_each_tie(std::span<KeyedId> sorted, Visit visit) {
  for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
    while (last < sorted.size() && sorted[last].key == sorted[first].key) ++last;
    if (last - first > 1) visit(sorted.subspan(first, last - first));
  }
}

// Returns a key that sorts in the same order as the number.
inline std::uint32_t sort_key_of(float number) {
  const auto bits = std::bit_cast<std::uint32_t>(number + 0);  // -0 becomes 0
  return number < 0 ? ~bits : bits | 1U << 31;
}

// Returns the items' indices, in the `id` fields, in order of `whole_key(item)`. The most
// significant part of that key must be `leading_number(item)`. Those numbers are radix sorted as
// floats, and whole keys are compared only where they tie.
template <class Items, class Number, class Key>
std::vector<KeyedId> sorted_indices(const Items& items, Number leading_number, Key whole_key) {
  std::vector<KeyedId> keyed(items.size());
  for (std::uint32_t i = 0; i < keyed.size(); ++i)
    keyed[i] = {sort_key_of(to_float(leading_number(items[i]))), i};
  radix_sort(keyed);
  for_each_tie(keyed, [&](std::span<KeyedId> tie) {
    std::ranges::sort(tie, {}, [&](KeyedId one) { return whole_key(items[one.id]); });
  });
  return keyed;
}

}  // namespace linepick::detail
