// A uniform grid that lets a small search skip the upper levels of the index's tree, in O(1).
//
// Each cell lists up to 16 leaves that meet it or a margin round it, with their rectangles
// quantised to bytes. A search whose reach stays inside the margin needs only those leaves. If a
// cell has too many leaves, or the point is outside the grid, the search falls back on the tree.
#pragma once

#include <span>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

class LeafGrid {
 public:
  // Coordinates are quantised, rounding down, to whole *steps*. These sizes are in steps.
  static constexpr int cell_side = 128;
  static constexpr int margin = 14;
  static constexpr int last_step = cell_side + 2 * margin - 1;

  // The leaves that meet a cell or its margin, with their rectangles clipped to the margin.
  struct alignas(128) GridCell {
    Lanes<std::uint8_t> left, top{}, right{}, bottom{};
    Lanes<std::uint32_t> child{};  // indices into the tree's leaves

    // An empty lane lies beyond the margin, so no search that stays inside the margin finds it.
    GridCell() { left.fill(UINT8_MAX); }
  };

  // A point's cell, and its coordinates in steps from the corner of the cell's margin.
  struct Location {
    const GridCell* cell = nullptr;
    int x = 0;
    int y = 0;

    // The cell lists every leaf that is within this many steps of the point.
    int steps_to_edge() const { return std::min(std::min(x, y), last_step - std::max(x, y)); }

    // Returns a bit mask of the cell's leaves that are within `steps` of the point. `steps` must
    // not exceed `steps_to_edge`. The arithmetic stays in bytes, so that each side takes one vector
    // instruction.
    std::uint32_t lanes_within(int steps) const {
      const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
      const std::array sides{byte(x - steps), byte(y - steps), byte(x + steps), byte(y + steps)};
      const auto [left, top, right, bottom] = sides;
      std::uint16_t found = 0;
#pragma GCC unroll 1  // GCC would otherwise unroll the loop instead of vectorising it
      for (std::size_t i = 0; i < lanes; ++i) {
        const int meets = int{cell->left[i] <= right} & int{cell->right[i] >= left} &
                          int{cell->top[i] <= bottom} & int{cell->bottom[i] >= top};
        found |= static_cast<std::uint16_t>(bit_of_lane[i] & -meets);
      }
      return found;
    }
  };

  LeafGrid() = default;
  // The grid covers the part of the leaves' bounds that is inside `main_area`, which leaves out
  // distant outliers. It has no cells if it would not speed up searches.
  LeafGrid(std::span<const Rect> leaves, const Box& main_area);

  // The location has no cell if the search must use the tree.
  Location locate(float x, float y) const {
    const Point position = in_steps(x, y);
    const bool is_inside =
        position.x >= 0 && position.x < size_.x && position.y >= 0 && position.y < size_.y;
    if (!is_inside) return {};
    const auto across = static_cast<std::uint32_t>(position.x);
    const auto down = static_cast<std::uint32_t>(position.y);
    const std::size_t cell = down / cell_side * columns_ + across / cell_side;
    if (is_crowded_[cell] != 0) return {};
    return {&cells_[cell], static_cast<int>(across % cell_side) + margin,
            static_cast<int>(down % cell_side) + margin};
  }

  // Converts a length to steps, rounding up. A long length is clamped to a value beyond any margin.
  int steps_in(float length) const {
    return 1 + static_cast<int>(std::min(double{length} * steps_per_unit_, double{last_step}));
  }

  std::size_t bytes() const { return cells_.size() * sizeof(GridCell) + is_crowded_.size(); }

 private:
  static constexpr auto bit_of_lane = [] {
    Lanes<std::uint16_t> bits{};
    for (std::size_t i = 0; i < lanes; ++i) bits[i] = static_cast<std::uint16_t>(1U << i);
    return bits;
  }();

  Point in_steps(float x, float y) const {
    return (Point{double{x}, double{y}} - corner_) * steps_per_unit_;
  }

  Point corner_;
  Point size_;  // in steps
  double steps_per_unit_ = 0;
  std::size_t columns_ = 0;
  std::vector<GridCell> cells_;
  std::vector<std::uint8_t> is_crowded_;  // by cell: whether it meets more leaves than it can list
};

}  // namespace linepick::detail
