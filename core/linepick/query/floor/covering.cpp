// First the pixels where the token's centre can be, and then all within its radius of those.
#include <linepick/query/floor/covering.hpp>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick {
namespace {

// No point of a pixel is farther from its middle.
constexpr double half_diagonal = 0.71;
// A larger token is worked out in coarser pixels, since it needs a margin of its radius.
constexpr double largest_radius_in_pixels = 256;

// Clears the pixels that are nearer to the ink than `room`. That changes no faster than the place
// does, so one look settles a whole square unless the edge runs through it.
class WallClearer {
 public:
  WallClearer(const Raster& raster, const SpatialIndex& walls, double room, Mask& mask)
      : raster_(raster), walls_(walls), room_(room), mask_(mask) {}

  void clear(std::size_t left, std::size_t top, std::size_t side) {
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
    const double spread = 2 * half_diagonal * half * raster_.pixel;
    const double away = distance_to_walls(
        raster_.middle_of(static_cast<double>(left) + half, static_cast<double>(top) + half),
        spread);
    if (away >= room_ + spread) return;
    if (away < room_ - spread) {
      for (const std::size_t row : rows) std::ranges::fill(in_row(row), 0);
      return;
    }
    for (const std::size_t down : {top, top + side / 2}) {
      for (const std::size_t across : {left, left + side / 2}) clear(across, down, side / 2);
    }
  }

 private:
  // It is exact only within `spread` of the room.
  double distance_to_walls(Point place, double spread) const {
    double least = room_ + spread;
    walls_.search_near(place, least, [&](SegmentId id) {
      least = std::min(least, distance_to_ink_of(walls_.segments(), id, place, 0, least));
      return least < room_ - spread ? 0 : least;
    });
    return least;
  }

  const Raster& raster_;
  const SpatialIndex& walls_;
  double room_;
  Mask& mask_;
};

// The pixels within so many of one that is set.
Mask spread_by(double reach, const Mask& mask, const Raster& raster) {
  const std::size_t width = raster.width;
  // By how far up or down the nearest is: how many pixels it then covers, sideways from here.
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

  Mask spread(mask.size());
  for (std::size_t first = 0; first < mask.size(); first += width) {
    for (const bool rightwards : {true, false}) {
      int left_over = 0;
      for (std::size_t step = 0; step < width; ++step) {
        const std::size_t i = first + (rightwards ? step : width - 1 - step);
        left_over = std::max(left_over - 1, covers[static_cast<std::size_t>(rows_away[i])]);
        if (left_over > 0) spread[i] = 1;
      }
    }
  }
  return spread;
}

}  // namespace

Mask covered_in(const Raster& raster, const Floor& floor, const SpatialIndex& walls,
                const Progress& progress) {
  Mask covered = floor.unparted_in(raster, stage(progress, 0, 0.2));
  const double radius = floor.token().radius;
  if (radius < 2 * raster.pixel) return covered;

  const double pixel = std::max(raster.pixel, radius / largest_radius_in_pixels);
  const double margin = std::ceil(radius / pixel) + 2;
  const auto coarse = [&](std::size_t count) {
    return margin + (static_cast<double>(count) + 0.5) * (raster.pixel / pixel);
  };
  const Raster wide{raster.corner - Point{margin, margin} * pixel, pixel,
                    static_cast<std::size_t>(coarse(raster.width) + margin),
                    static_cast<std::size_t>(coarse(raster.height) + margin)};

  // A little less room will do, or a corridor that just fits would fall between the pixels.
  Mask centres = floor.unparted_in(wide, stage(progress, 0.2, 0.4));
  WallClearer clearer(wide, walls, radius - half_diagonal * pixel, centres);
  constexpr std::size_t square = 64;
  for (std::size_t top = 0; top < wide.height; top += square) {
    report(stage(progress, 0.4, 1), top, wide.height);
    for (std::size_t left = 0; left < wide.width; left += square) clearer.clear(left, top, square);
  }

  // The first crosses no wall. The second may, but the barriers cut it off there.
  const Mask surely = spread_by(radius / pixel - 2 * half_diagonal, centres, wide);
  const Mask nearly = spread_by(radius / pixel + 1, centres, wide);
  for (std::size_t row = 0; row < raster.height; ++row) {
    const std::size_t first = static_cast<std::size_t>(coarse(row)) * wide.width;
    for (std::size_t column = 0; column < raster.width; ++column) {
      const std::size_t i = first + static_cast<std::size_t>(coarse(column));
      std::uint8_t& here = covered[row * raster.width + column];
      here = surely[i] | (nearly[i] & here);
    }
  }
  return covered;
}

}  // namespace linepick
