#include <linepick/index/sorting/radix_sort.hpp>

#include <array>
#include <numeric>

namespace linepick::detail {

void radix_sort(std::span<KeyedId> keyed) {
  constexpr int digit_bits = 8;
  constexpr std::size_t digits = 32 / digit_bits;
  const auto digit = [](const KeyedId& item, std::size_t i) {
    return (item.key >> (i * digit_bits)) & ((1U << digit_bits) - 1);
  };

  std::array<std::array<std::uint32_t, 1U << digit_bits>, digits> starts{};
  for (const KeyedId& item : keyed) {
    for (std::size_t i = 0; i < digits; ++i) ++starts[i][digit(item, i)];
  }

  std::vector<KeyedId> scratch(keyed.size());
  std::span<KeyedId> spare = scratch;
  for (std::size_t i = 0; i < digits; ++i) {
    std::exclusive_scan(starts[i].begin(), starts[i].end(), starts[i].begin(), 0U);
    for (const KeyedId& item : keyed) spare[starts[i][digit(item, i)]++] = item;
    std::swap(keyed, spare);
  }
  static_assert(digits % 2 == 0, "the last pass must land in the caller's array");
}

}  // namespace linepick::detail
