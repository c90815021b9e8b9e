#include <linepick/index/sorting/radix_sort.hpp>

#include <array>
#include <numeric>

namespace linepick::detail {

void radix_sort(std::span<CurvePlace> places) {
  constexpr int digit_bits = 8;
  constexpr std::size_t digits = 32 / digit_bits;
  const auto digit = [](const CurvePlace& place, std::size_t i) {
    return (place.key >> (i * digit_bits)) & ((1U << digit_bits) - 1);
  };

  std::array<std::array<std::uint32_t, 1U << digit_bits>, digits> starts{};
  for (const CurvePlace& place : places) {
    for (std::size_t i = 0; i < digits; ++i) ++starts[i][digit(place, i)];
  }

  std::vector<CurvePlace> scratch(places.size());
  std::span<CurvePlace> spare = scratch;
  for (std::size_t i = 0; i < digits; ++i) {
    std::exclusive_scan(starts[i].begin(), starts[i].end(), starts[i].begin(), 0U);
    for (const CurvePlace& place : places) spare[starts[i][digit(place, i)]++] = place;
    std::swap(places, spare);
  }
  static_assert(digits % 2 == 0, "the last pass must land in the caller's array");
}

}  // namespace linepick::detail
