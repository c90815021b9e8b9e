#include <linepick/query/floor/floor.hpp>

#include <algorithm>
#include <random>
#include <ranges>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/query/walls/parity_union_find.hpp>

namespace linepick {
namespace {

// Returns each gap's label. A gap outside the spanning forest closes one fundamental cycle, and
// gets a random label. Those in the forest get whatever makes the labels at each cluster of walls
// (a vertex of the graph) cancel out.
std::vector<std::uint64_t> label_cycles(const NarrowGaps& gaps) {
  struct ClusterState {
    std::uint64_t label_sum = 0;  // the exclusive or of the known labels at this cluster
    std::uint32_t tree_degree = 0;
    std::uint32_t tree_edges = 0;  // the exclusive or of their indices: at a leaf, its one edge
  };
  std::vector<ClusterState> clusters(gaps.cluster_of.size());
  std::vector<std::uint64_t> labels(gaps.all.size());
  std::mt19937_64 random;
  ParityUnionFind components(clusters.size());
  for (std::uint32_t i = 0; i < labels.size(); ++i) {
    const NarrowGap& gap = gaps.all[i];
    const bool is_tree_edge = components.add_edge(gap.one, gap.other, /*odd=*/false);
    if (!is_tree_edge) labels[i] = random();
    for (const Wall end : {gap.one, gap.other}) {
      clusters[end].label_sum ^= labels[i];
      clusters[end].tree_degree += is_tree_edge ? 1 : 0;
      clusters[end].tree_edges ^= is_tree_edge ? i : 0;
    }
  }

  // Peel the forest from its leaves inwards. A leaf's one edge must cancel its other labels.
  for (Wall first = 0; first < clusters.size(); ++first) {
    for (Wall leaf = first; clusters[leaf].tree_degree == 1;) {
      const std::uint32_t tree_edge = clusters[leaf].tree_edges;
      labels[tree_edge] = clusters[leaf].label_sum;
      clusters[leaf].tree_degree = 0;
      const NarrowGap& gap = gaps.all[tree_edge];
      leaf = leaf == gap.one ? gap.other : gap.one;
      clusters[leaf].label_sum ^= labels[tree_edge];
      --clusters[leaf].tree_degree;
      clusters[leaf].tree_edges ^= tree_edge;
    }
  }
  return labels;
}

double x_at(double y, Point low, Point high) {
  return low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y));
}

// Returns the index of the first pixel whose centre is at or beyond a coordinate.
std::size_t first_pixel_from(double coordinate, std::size_t count) {
  return static_cast<std::size_t>(
      std::clamp(std::ceil(coordinate - 0.5), 0.0, static_cast<double>(count)));
}

}  // namespace

Floor::Floor(const WallTree& walls, const NarrowGaps& gaps, const Circle& token) : token_(token) {
  const std::vector<RoomLabel> labels = label_cycles(gaps);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i] != 0) bridges_.push_back({gaps.all[i].bridge(walls), labels[i]});
  }
  own_room_ = room_of(token.centre);
}

template <class Visit>
void Floor::for_each_bridge_segment(const Visit& visit) const {
  for (const auto& [line, label] : bridges_) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const bool rises = line[i - 1].y < line[i].y;
      visit(line[rises ? i - 1 : i], line[rises ? i : i - 1], label);
    }
  }
}

Floor::RoomLabel Floor::room_of(Point point) const {
  RoomLabel room = 0;
  for_each_bridge_segment([&](Point low, Point high, RoomLabel label) {
    if (low.y <= point.y && point.y < high.y && x_at(point.y, low, high) <= point.x) room ^= label;
  });
  return room;
}

// Each bridge marks its label at the pixel where it crosses each row. A running exclusive or along
// the row then gives each pixel's room.
Mask Floor::rasterise_room(const Raster& raster, const Progress& progress) const {
  const std::size_t stride = raster.width + 1;
  std::vector<RoomLabel> crossed(stride * raster.height);
  ProgressCounter counter(progress, 3 * bridges_.size());  // a bridge has three segments
  for_each_bridge_segment([&](Point low, Point high, RoomLabel label) {
    counter.add();
    low = (low - raster.corner) / raster.pixel;
    high = (high - raster.corner) / raster.pixel;
    const std::size_t end = first_pixel_from(high.y, raster.height);
    for (std::size_t row = first_pixel_from(low.y, raster.height); row < end; ++row) {
      const double x = x_at(static_cast<double>(row) + 0.5, low, high);
      crossed[row * stride + first_pixel_from(x, raster.width)] ^= label;
    }
  });

  Mask mask(raster.width * raster.height);
  for (std::size_t row = 0; row < raster.height; ++row) {
    RoomLabel room = 0;
    for (std::size_t column = 0; column < raster.width; ++column) {
      room ^= crossed[row * stride + column];
      mask[row * raster.width + column] = room == own_room_ ? 1 : 0;
    }
  }
  return mask;
}

namespace {

// No point of a pixel is farther than this from its centre, in pixels.
constexpr double half_diagonal = 0.71;
// A larger token is worked out in coarser pixels, since the raster needs a margin of its radius.
constexpr double largest_radius_in_pixels = 256;

// Clears the pixels that are nearer to the walls' ink (the area that they paint) than
// `min_distance`, by quadtree subdivision. The distance to the ink changes no faster than the
// position does, so one measurement at a square's centre settles the whole square, unless the
// boundary may run through it.
class WallEraser {
 public:
  WallEraser(const Raster& raster, const SpatialIndex& walls, double min_distance, Mask& mask)
      : raster_(raster), walls_(walls), min_distance_(min_distance), mask_(mask) {}

  void erase_square(std::size_t left, std::size_t top, std::size_t side) {
    if (left >= raster_.width || top >= raster_.height) return;
    const std::size_t width = std::min(side, raster_.width - left);
    const auto rows = std::views::iota(top, std::min(top + side, raster_.height));
    const auto in_row = [&](std::size_t row) {
      return std::span(mask_).subspan(row * raster_.width + left, width);
    };
    if (std::ranges::all_of(rows,
                            [&](std::size_t row) { return std::ranges::max(in_row(row)) == 0; }))
      return;

    const double half = static_cast<double>(side - 1) / 2;
    // No pixel's centre in the square is farther than this from the square's own.
    const double spread = 2 * half_diagonal * half * raster_.pixel;
    const double away = distance_to_walls(
        raster_.pixel_centre(static_cast<double>(left) + half, static_cast<double>(top) + half),
        spread);
    if (away >= min_distance_ + spread) return;
    if (away < min_distance_ - spread) {
      for (const std::size_t row : rows) std::ranges::fill(in_row(row), 0);
      return;
    }
    for (const std::size_t down : {top, top + side / 2}) {
      for (const std::size_t across : {left, left + side / 2}) erase_square(across, down, side / 2);
    }
  }

 private:
  // The result is exact only if it is within `spread` of `min_distance_`.
  double distance_to_walls(Point point, double spread) const {
    double least = min_distance_ + spread;
    walls_.search_near(point, least, [&](SegmentId id) {
      least = std::min(least, distance_to_ink_of(walls_.segments(), id, point, 0, least));
      return least < min_distance_ - spread ? 0 : least;
    });
    return least;
  }

  const Raster& raster_;
  const SpatialIndex& walls_;
  double min_distance_;
  Mask& mask_;
};

// Returns the pixels within `reach` pixels of one that is set. A vertical pass and then a
// horizontal one make that linear in the number of pixels, whatever the reach.
Mask dilate(double reach, const Mask& mask, const Raster& raster) {
  const std::size_t width = raster.width;
  // By the number of rows to the nearest set pixel: how many pixels its disc covers in this row,
  // counting sideways from its own column.
  std::vector<int> covers;
  for (double up = 0; up <= reach; ++up)
    covers.push_back(1 + static_cast<int>(std::sqrt(reach * reach - up * up)));
  const auto too_far = static_cast<int>(covers.size());
  covers.push_back(0);

  std::vector<int> rows_away(mask.size());
  for (std::size_t i = 0; i < mask.size(); ++i)
    rows_away[i] =
        mask[i] != 0 ? 0 : std::min(i < width ? too_far : rows_away[i - width] + 1, too_far);
  for (std::size_t i = mask.size() - width; i-- > 0;)
    rows_away[i] = std::min(rows_away[i], rows_away[i + width] + 1);

  Mask dilated(mask.size());
  for (std::size_t first = 0; first < mask.size(); first += width) {
    for (const bool rightwards : {true, false}) {
      int left_over = 0;
      for (std::size_t step = 0; step < width; ++step) {
        const std::size_t i = first + (rightwards ? step : width - 1 - step);
        left_over = std::max(left_over - 1, covers[static_cast<std::size_t>(rows_away[i])]);
        if (left_over > 0) dilated[i] = 1;
      }
    }
  }
  return dilated;
}

}  // namespace

// This is a morphological opening of the room: find the pixels where the token's centre can be, and
// then dilate those by its radius.
Mask rasterise_floor(const Raster& raster, const Floor& floor, const SpatialIndex& walls,
                     const Progress& progress) {
  Mask covered = floor.rasterise_room(raster, stage(progress, 0, 0.2));
  const double radius = floor.token().radius;
  // So small a token gets to within a pixel or two of every corner of its room.
  if (radius < 2 * raster.pixel) return covered;

  const double pixel = std::max(raster.pixel, radius / largest_radius_in_pixels);
  const double margin = std::ceil(radius / pixel) + 2;
  // Converts a row or column of `raster` to a position in `padded`, which has the margin.
  const auto to_padded = [&](std::size_t count) {
    return margin + (static_cast<double>(count) + 0.5) * (raster.pixel / pixel);
  };
  const Raster padded{raster.corner - Point{margin, margin} * pixel, pixel,
                      static_cast<std::size_t>(to_padded(raster.width) + margin),
                      static_cast<std::size_t>(to_padded(raster.height) + margin)};

  // The distance from the walls is a little less than the radius. Otherwise a corridor that just
  // fits could fall between the pixels.
  Mask centres = floor.rasterise_room(padded, stage(progress, 0.2, 0.4));
  WallEraser eraser(padded, walls, radius - half_diagonal * pixel, centres);
  constexpr std::size_t square = 64;
  for (std::size_t top = 0; top < padded.height; top += square) {
    report(stage(progress, 0.4, 1), top, padded.height);
    for (std::size_t left = 0; left < padded.width; left += square)
      eraser.erase_square(left, top, square);
  }

  // The inner dilation is a little short of the radius, and crosses no wall. The outer one goes a
  // little past it and may, so it counts only inside the room.
  const Mask inner = dilate(radius / pixel - 2 * half_diagonal, centres, padded);
  const Mask outer = dilate(radius / pixel + 1, centres, padded);
  for (std::size_t row = 0; row < raster.height; ++row) {
    const std::size_t first = static_cast<std::size_t>(to_padded(row)) * padded.width;
    for (std::size_t column = 0; column < raster.width; ++column) {
      const std::size_t i = first + static_cast<std::size_t>(to_padded(column));
      std::uint8_t& here = covered[row * raster.width + column];
      here = inner[i] | (outer[i] & here);
    }
  }
  return covered;
}

}  // namespace linepick
