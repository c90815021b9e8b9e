// A short cut past the upper levels of a tree: a grid whose cells list the leaves in and around
// them. Where lines are too crowded for a cell, or lie outside the grid, the tree has to answer.
#pragma once

#include <span>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

class LeafGrid {
 public:
  // Places are in whole steps, rounded down.
  static constexpr int cell_side = 128;
  static constexpr int margin = 14;
  static constexpr int last_step = cell_side + 2 * margin - 1;

  // Every leaf that meets the cell or its margins, with its rectangle cut off there.
  struct alignas(128) GridCell {
    Lanes<std::uint8_t> left, top{}, right{}, bottom{};
    Lanes<std::uint32_t> child{};

    // A vacant lane is farther from any place in the cell than the margin's edge is.
    GridCell() { left.fill(UINT8_MAX); }
  };

  struct Location {
    const GridCell* cell = nullptr;
    int x = 0;
    int y = 0;

    // The cell lists every leaf that is no farther than this.
    int steps_to_edge() const { return std::min(std::min(x, y), last_step - std::max(x, y)); }

    // A bit for each. The steps must not reach past the edge. It all stays in bytes, so that each
    // side takes one vector instruction.
    std::uint32_t lanes_within(int steps) const {
      const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
      const std::array sides{byte(x - steps), byte(y - steps), byte(x + steps), byte(y + steps)};
      const auto [left, top, right, bottom] = sides;
      std::uint16_t found = 0;
#pragma GCC unroll 1  // unrolled first, it would not be vectorised
      for (std::size_t i = 0; i < lanes; ++i) {
        const int meets = int{cell->left[i] <= right} & int{cell->right[i] >= left} &
                          int{cell->top[i] <= bottom} & int{cell->bottom[i] >= top};
        found |= static_cast<std::uint16_t>(bit_of_lane[i] & -meets);
      }
      return found;
    }
  };

  LeafGrid() = default;
  // It covers those of the leaves that are within `main_area`.
  LeafGrid(std::span<const Rect> leaves, const Box& main_area);

  // With no cell if the tree has to answer.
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

  // What is no farther than the length is no more steps away than this, or is past any edge.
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
  std::vector<std::uint8_t> is_crowded_;
};

}  // namespace linepick::detail
