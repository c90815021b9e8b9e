// Offsets the paths of a drawing: makes paths that run parallel to them at a given distance.
//
// Paths whose ends meet count as one outline, whether joined or not. Straight lines and circular
// arcs stay exact, and other curves are first approximated by arcs. This file converts between the
// drawing's lines and the plain geometry that path_offset.hpp works on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

// Counts the outlines that something happened to, and keeps the position of the first.
struct OutlineTally {
  std::size_t count = 0;
  Point place{};

  void add(Point where) {
    if (count++ == 0) place = where;
  }
};

struct OffsetResult {
  Edit edit;
  std::size_t grown = 0;
  std::size_t shrunk = 0;
  OutlineTally vanished{};
  OutlineTally split{};  // those whose offset is several paths
  // The outlines that these two count get no offset. Only kerf compensation (kerf.hpp) skips open
  // ones.
  OutlineTally open{};
  OutlineTally self_crossing{};
  double deviation = 0;  // the farthest that the fitted arcs may be from a curve of another kind
};

// Adds an offset copy of each outline. For a positive distance, a closed one grows, and an open one
// moves to its own left, as seen on screen.
OffsetResult offset_paths(const Drawing& drawing, std::span<const SegmentId> ids, double distance,
                          Join corner);

// Offsets one outline after another, and counts what becomes of them. The caller puts the offsets
// into `edit`.
class Offsetter {
 public:
  Offsetter(const Drawing& drawing, Join corner, std::string name)
      : tolerance(3 * rounding_tolerance(drawing)),
        edit(drawing, std::move(name)),
        properties_(drawing.properties()),
        corner_(corner) {}

  // Returns nothing if the outline crosses itself, or is so small that it is only rounding error.
  // Each line's id goes to the first new line that is an offset of it, and the other new lines have
  // none.
  std::optional<std::vector<Chain>> offset(const ConnectedPaths& outline, double distance);

  OffsetResult finish() &&;

  const double tolerance;  // details smaller than this are taken for rounding in the file
  PathEdit edit;

 private:
  const Properties& properties_;
  Join corner_;
  OffsetResult result_{};
};

}  // namespace linepick
