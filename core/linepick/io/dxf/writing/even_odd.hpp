// Finds loops that give a fill's area by the even-odd rule and with no clip, which is the only way
// that a hatch can state it.
//
// The chords of the fill and of its clip are cut wherever they cross, and a point on each side of
// each piece is tested. Most fills are the same by either rule. In most others, some whole paths
// have the same on both sides, and are left out. Otherwise the pieces that have the area on just
// one side are linked into polygons.
//
// The cost is about O(n log n) for n pieces, and at worst O(n^2), so n is limited.
#pragma once

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::dxf {

struct EvenOddLoops {
  enum class Result { unchanged, fewer_paths, polygons, too_intricate };

  Result result = Result::unchanged;
  std::vector<SegmentIds> paths{};   // those of the run's paths that are loops
  std::vector<FillLoop> polygons{};  // these take the place of all paths
};

// The run (model/objects/objects.hpp) must have a fill. If it is too intricate, all of its paths
// are returned.
EvenOddLoops find_even_odd_loops(const Drawing& drawing, SegmentIds run);

}  // namespace linepick::dxf
