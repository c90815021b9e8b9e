// The floor that a token can reach from where it stands. docs/token.md explains the method.
#pragma once

#include <linepick/query/floor/narrow_gaps.hpp>
#include <linepick/query/token.hpp>

namespace linepick {

// Square pixels, in rows of rising y.
struct Raster {
  Point corner;  // with the least x and y
  double pixel = 1;
  std::size_t width = 0;
  std::size_t height = 0;

  Point pixel_centre(double column, double row) const {
    return corner + Point{column + 0.5, row + 0.5} * pixel;
  }
};

// 1 or 0 for each pixel.
using Mask = std::vector<std::uint8_t>;

class Floor {
 public:
  // The barriers are those for the token's radius, and the token is in no wall.
  Floor(const WallTree& walls, const NarrowGaps& gaps, const Circle& token);

  const Circle& token() const { return token_; }
  // For a place where the token could stand.
  bool reaches(Point point) const { return room_of(point) == own_room_; }
  // The pixels that no loop of barriers parts from the token, right up to the walls.
  Mask rasterise_room(const Raster& raster, const Progress& progress) const;

 private:
  using RoomLabel = std::uint64_t;
  struct LabelledBridge {
    std::array<Point, 4> line;
    RoomLabel label;
  };

  // Calls `visit` with each straight piece of each fence, from its lower y to its higher.
  template <class Visit>
  void for_each_bridge_segment(const Visit& visit) const;
  RoomLabel room_of(Point point) const;

  Circle token_;
  std::vector<LabelledBridge> bridges_;
  RoomLabel own_room_ = 0;
};

// The floor as pixels.

// Those that some part of the token can get to. Which doorways it passes is exact at any zoom; the
// edge of the area is right to a pixel or two.
Mask rasterise_floor(const Raster& raster, const Floor& floor, const SpatialIndex& walls,
                     const Progress& progress = {});

}  // namespace linepick
