#include <linepick/index/sorting/hilbert_order.hpp>

#include <array>

namespace linepick::detail {
namespace {

constexpr unsigned swapped = 1;
constexpr unsigned mirrored = 2;

// For each way the curve can be turned and each cell of a 16 x 16 block: the cell's place along
// the curve (high byte), and the way the curve is turned inside it (low byte).
constexpr auto block_table = [] {
  std::array<std::uint16_t, std::size_t{4} * 256> table{};
  for (unsigned entry = 0; entry < table.size(); ++entry) {
    unsigned turn = entry >> 8;
    unsigned place = 0;
    for (int bit = 3; bit >= 0; --bit) {
      const unsigned flip = (turn & mirrored) != 0 ? 1 : 0;
      unsigned x = ((entry >> (4 + bit)) & 1) ^ flip;
      unsigned y = ((entry >> bit) & 1) ^ flip;
      if ((turn & swapped) != 0) std::swap(x, y);
      place = place << 2 | x << 1 | (x ^ y);
      if (y == 0) turn ^= x == 0 ? swapped : swapped | mirrored;
    }
    table[entry] = static_cast<std::uint16_t>(place << 8 | turn);
  }
  return table;
}();

void sort_crowd(std::span<CurvePlace> crowd, const SegmentView& segments) {
  const auto middle = [&](const CurvePlace& place) {
    return midpoint(segments[place.id].a, segments[place.id].b);
  };
  Box box;
  for (const CurvePlace& place : crowd) box.include(middle(place));
  if (length(box.size()) < 1e-12) return;

  const HilbertCurve finer(box);
  for (CurvePlace& place : crowd) place.key = finer.key(middle(place));
  sort_along_curve(crowd, segments);
}

}  // namespace

HilbertCurve::HilbertCurve(const Box& box)
    : corner_(box.min), cells_per_unit_(65535 / std::max({box.size().x, box.size().y, 1e-100})) {}

std::uint32_t HilbertCurve::key(Point point) const {
  const Point cell = (point - corner_) * cells_per_unit_;
  const auto x = static_cast<std::uint32_t>(std::clamp(cell.x, 0.0, 65535.0));
  const auto y = static_cast<std::uint32_t>(std::clamp(cell.y, 0.0, 65535.0));

  std::uint32_t key = 0;
  std::uint32_t turn = 0;
  for (int shift = 12; shift >= 0; shift -= 4) {
    const std::uint32_t step =
        block_table[turn << 8 | ((x >> shift) & 15) << 4 | ((y >> shift) & 15)];
    key = key << 8 | step >> 8;
    turn = step & 3;
  }
  return key;
}

void sort_along_curve(std::span<CurvePlace> places, const SegmentView& segments) {
  constexpr std::size_t crowded = 64;
  radix_sort(places);
  for_each_tie(places, [&](std::span<CurvePlace> tie) {
    if (tie.size() > crowded) sort_crowd(tie, segments);
  });
}

}  // namespace linepick::detail
