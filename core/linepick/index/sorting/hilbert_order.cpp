#include <linepick/index/sorting/hilbert_order.hpp>

#include <array>

namespace linepick::detail {
namespace {

// The two bits of the curve's orientation: whether x and y are exchanged, and whether both are
// reversed.
constexpr unsigned swapped = 1;
constexpr unsigned mirrored = 2;

// For each of the curve's four orientations and each cell of a 16 x 16 block, this gives the cell's
// position along the curve (high byte) and the curve's orientation inside it (low byte).
constexpr auto block_table = [] {
  std::array<std::uint16_t, std::size_t{4} * 256> table{};
  for (unsigned entry = 0; entry < table.size(); ++entry) {
    unsigned orientation = entry >> 8;
    unsigned position = 0;
    for (int bit = 3; bit >= 0; --bit) {
      const unsigned flip = (orientation & mirrored) != 0 ? 1 : 0;
      unsigned x = ((entry >> (4 + bit)) & 1) ^ flip;
      unsigned y = ((entry >> bit) & 1) ^ flip;
      if ((orientation & swapped) != 0) std::swap(x, y);
      position = position << 2 | x << 1 | (x ^ y);
      if (y == 0) orientation ^= x == 0 ? swapped : swapped | mirrored;
    }
    table[entry] = static_cast<std::uint16_t>(position << 8 | orientation);
  }
  return table;
}();

// Sorts the entries of one cell on a new curve that just covers their midpoints, unless those all
// coincide.
void sort_within_cell(std::span<KeyedId> entries, const SegmentView& segments) {
  const auto middle = [&](const KeyedId& item) {
    return midpoint(segments[item.id].a, segments[item.id].b);
  };
  Box box;
  for (const KeyedId& item : entries) box.include(middle(item));
  if (length(box.size()) < 1e-12) return;

  const HilbertCurve finer(box);
  for (KeyedId& item : entries) item.key = finer.key(middle(item));
  sort_along_curve(entries, segments);
}

}  // namespace

HilbertCurve::HilbertCurve(const Box& box)
    : corner_(box.min), cells_per_unit_(65535 / std::max({box.size().x, box.size().y, 1e-100})) {}

std::uint32_t HilbertCurve::key(Point point) const {
  const Point cell = (point - corner_) * cells_per_unit_;
  const auto x = static_cast<std::uint32_t>(std::clamp(cell.x, 0.0, 65535.0));
  const auto y = static_cast<std::uint32_t>(std::clamp(cell.y, 0.0, 65535.0));

  std::uint32_t key = 0;
  std::uint32_t orientation = 0;
  for (int shift = 12; shift >= 0; shift -= 4) {
    const std::uint32_t step =
        block_table[orientation << 8 | ((x >> shift) & 15) << 4 | ((y >> shift) & 15)];
    key = key << 8 | step >> 8;
    orientation = step & 3;
  }
  return key;
}

void sort_along_curve(std::span<KeyedId> keyed, const SegmentView& segments) {
  constexpr std::size_t crowded = 64;
  radix_sort(keyed);
  for_each_tie(keyed, [&](std::span<KeyedId> tie) {
    if (tie.size() > crowded) sort_within_cell(tie, segments);
  });
}

}  // namespace linepick::detail
