// The parallel of a path of straight lines and arcs.
//
// Every line is moved aside, and the corners are filled in. That loop winds round just the area
// that the new outline should, however it crosses itself. Clipper finds the edge of that area, on
// chords, and the true lines are then cut where it says that they meet.
#pragma once

#include <span>

#include <linepick/geometry/curves/line_or_arc.hpp>
#include <linepick/geometry/segment.hpp>

namespace linepick {

struct Leg {
  enum class Kind {
    parallel,
    corner,
    scaffold,  // it is there only to make the winding right
  };

  LineOrArc track;
  std::uint32_t source = 0;  // the track that it runs beside, or follows on from
  Kind kind = Kind::parallel;
};

struct Parallel {
  std::vector<Leg> legs;
  bool closed = true;
};

// A mitre is cut square at so many times the distance from its corner.
inline constexpr double longest_mitre = 4;

// In these the distance is to the left, and is not 0. The tracks go end to end, and have lengths.

// The loop. That of an open path comes back along its other side, as scaffold.
std::vector<Leg> raw_parallel(std::span<const LineOrArc> path, bool closed, double distance,
                              Join corner);

struct Parallels {
  std::vector<Parallel> paths;
  bool crosses_itself = false;  // the closed path does, so that it has no one inside
};
// Loops in a closed path do not count as crossing itself if their area is under `small_loop`. Box
// generators put one in each inner corner, to turn the beam in.
Parallels parallels_of(std::span<const LineOrArc> path, bool closed, double distance, Join corner,
                       double small_loop);

// Of a closed path: above 0 if it turns to the left.
double signed_area(std::span<const LineOrArc> path);

}  // namespace linepick
