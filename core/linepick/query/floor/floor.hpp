// Finds the *floor*: the area that a token can reach from where it stands. The token is a disc that
// moves among the walls, and a *room* is a region that it cannot leave, because every gap round it
// is too narrow.
//
// The narrow gaps (narrow_gaps.hpp) and the walls make a graph. Two points are in the same room
// exactly when a line between them crosses every cycle of that graph an even number of times. To
// test all cycles at once, each fundamental cycle gets a random 64-bit label, and each gap gets the
// exclusive or of the labels of the cycles through it. The exclusive or of the labels that a ray
// from a point crosses then names the point's room, with a chance of error of one in 2^64.
//
// Building takes time linear in the gaps, and so does testing a point. A raster is filled by
// scanlines.
#pragma once

#include <linepick/query/floor/narrow_gaps.hpp>
#include <linepick/query/token.hpp>

namespace linepick {

// Square pixels, in rows of rising y.
struct Raster {
  Point corner;  // the one with the least x and y
  double pixel = 1;
  std::size_t width = 0;
  std::size_t height = 0;

  Point pixel_centre(double column, double row) const {
    return corner + Point{column + 0.5, row + 0.5} * pixel;
  }
};

// A 1 or a 0 for each pixel, row by row.
using Mask = std::vector<std::uint8_t>;

class Floor {
 public:
  // The gaps must be those for the token's radius, and the token must not overlap a wall.
  Floor(const WallTree& walls, const NarrowGaps& gaps, const Circle& token);

  const Circle& token() const { return token_; }
  // The answer is meaningful only for a point at which the token would overlap no wall.
  bool reaches(Point point) const { return room_of(point) == own_room_; }
  // Returns the pixels of the token's room, right up to the walls and into the corners.
  Mask rasterise_room(const Raster& raster, const Progress& progress) const;

 private:
  using RoomLabel = std::uint64_t;
  // A *bridge* is the polyline from the middle of one wall, across a narrow gap, to the middle of
  // the next.
  struct LabelledBridge {
    std::array<Point, 4> line;
    RoomLabel label;
  };

  // Calls `visit` with the ends of each segment of each bridge, the one with the lower y first, and
  // the bridge's label.
  template <class Visit>
  void for_each_bridge_segment(const Visit& visit) const;
  RoomLabel room_of(Point point) const;

  Circle token_;
  std::vector<LabelledBridge> bridges_;
  RoomLabel own_room_ = 0;
};

// Returns the pixels that some part of the token can reach. At any pixel size, the result is exact
// as to which doorways the token fits through, and the edge of the area is right to a pixel or two.
Mask rasterise_floor(const Raster& raster, const Floor& floor, const SpatialIndex& walls,
                     const Progress& progress = {});

}  // namespace linepick
