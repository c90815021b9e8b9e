#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {
namespace {

// With more cells than this, the whole index would exceed 32 bytes for each segment.
constexpr double cells_per_leaf = 0.31;
// With fewer leaves, the tree is as quick as a grid.
constexpr std::size_t min_leaves = 64;
// If the average leaf meets more cells than this, the leaves overlap too much for a grid to help.
constexpr std::size_t max_cells_met_per_leaf = 16;

// A leaf's extent along one axis of the grid. All of the lengths are in steps, and `size` is the
// grid's.
class LeafExtent {
 public:
  LeafExtent(double from, double to, double size)
      : from_(clamped_step(from, size)), to_(clamped_step(to, size)) {
    first = std::max(from_ - LeafGrid::margin, 0) / LeafGrid::cell_side;
    end = std::min(to_ + LeafGrid::margin + LeafGrid::cell_side, static_cast<int>(size)) /
          LeafGrid::cell_side;
  }

  // These return the extent's ends, measured from the start of a cell's margin and clipped to it.
  std::uint8_t from_in(int cell) const { return step_in_cell(cell, from_); }
  std::uint8_t to_in(int cell) const { return step_in_cell(cell, to_); }

  // The half-open range of cells that the leaf meets, counting their margins.
  int first;
  int end;

 private:
  static int clamped_step(double steps, double size) {
    constexpr double beyond = LeafGrid::margin + 1;
    return static_cast<int>(std::floor(std::clamp(steps, -beyond, size + beyond)));
  }
  static std::uint8_t step_in_cell(int cell, int steps) {
    return static_cast<std::uint8_t>(
        std::clamp(steps - cell * LeafGrid::cell_side + LeafGrid::margin, 0, LeafGrid::last_step));
  }

  int from_;
  int to_;
};

}  // namespace

LeafGrid::LeafGrid(std::span<const Rect> leaves, const Box& main_area) {
  if (leaves.size() < min_leaves) return;
  Rect all = leaves.front();
  for (const Rect& leaf : leaves) all.include(leaf);
  const Box area = main_area.overlap(
      {{double{all.left}, double{all.top}}, {double{all.right}, double{all.bottom}}});
  const Point size = area.size();
  if (!(std::min(size.x, size.y) > double{absolute_padding})) return;

  // The cells are square, so the grid is given about the same proportions as the area.
  const double cells = cells_per_leaf * static_cast<double>(leaves.size());
  const double columns = std::floor(std::clamp(std::sqrt(cells * size.x / size.y), 1.0, cells));
  const double rows = std::floor(cells / columns);
  corner_ = area.min;
  size_ = Point{columns, rows} * cell_side;
  steps_per_unit_ = std::min(size_.x / size.x, size_.y / size.y);
  columns_ = static_cast<std::size_t>(columns);
  cells_.resize(static_cast<std::size_t>(columns * rows));
  is_crowded_.resize(cells_.size());

  std::vector<std::uint8_t> filled(cells_.size());
  std::size_t cells_met = 0;
  for (std::uint32_t leaf = 0; leaf < leaves.size(); ++leaf) {
    const Point from = in_steps(leaves[leaf].left, leaves[leaf].top);
    const Point to = in_steps(leaves[leaf].right, leaves[leaf].bottom);
    const LeafExtent across(from.x, to.x, size_.x);
    const LeafExtent down(from.y, to.y, size_.y);
    for (int row = down.first; row < down.end; ++row) {
      for (int column = across.first; column < across.end; ++column, ++cells_met) {
        const std::size_t at =
            static_cast<std::size_t>(row) * columns_ + static_cast<std::size_t>(column);
        if (filled[at] == lanes) {
          is_crowded_[at] = 1;
          continue;
        }
        const std::size_t lane = filled[at]++;
        GridCell& cell = cells_[at];
        cell.left[lane] = across.from_in(column);
        cell.right[lane] = across.to_in(column);
        cell.top[lane] = down.from_in(row);
        cell.bottom[lane] = down.to_in(row);
        cell.child[lane] = leaf;
      }
    }
    if (cells_met > max_cells_met_per_leaf * leaves.size()) {
      *this = {};
      return;
    }
  }
}

}  // namespace linepick::detail
