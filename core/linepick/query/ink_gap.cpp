#include <linepick/query/ink_gap.hpp>

#include <linepick/geometry/ink/curve_ink.hpp>
#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {
namespace {

// Returns a segment's ink, in pieces that follow its curve a thousand times as closely as the chord
// does.
std::vector<Ink> fine_ink_of(const Drawing& drawing, SegmentId id) {
  const CurveSpan span = span_of(drawing, id);
  if (!span.is_curved()) return {Ink(drawing.view(), id)};
  std::vector<Ink> pieces;
  const RefinementArea refinement_area{
      span.chord.a, 2 * (length(span.chord) + span.chord.style.width + span.sag), span.sag / 1000};
  refine(span, end_shapes_of(drawing.view(), id), refinement_area,
         [&](const ShapedSegment& piece, Interval /*part*/) { pieces.emplace_back(piece); });
  return pieces;
}

}  // namespace

Gap gap_between_ink(const Drawing& drawing, std::span<const SegmentId> first,
                    std::span<const SegmentId> others) {
  const SpatialIndex index(drawing.view(), others);
  // Each of two curves may deviate from its chord by the largest sag.
  const double chord_error = 2 * largest_sag(drawing);
  std::vector<std::tuple<double, SegmentId, SegmentId>> pairs;  // each gap's width, and its sides
  double least = infinity;
  for (const SegmentId id : first) {
    const Segment& line = drawing[id];
    const Ink ink(drawing.view(), id);
    // The search is from the midpoint, so it must reach past the segment's own ink.
    const double own_reach = length(line) / 2 + reach_of(drawing.view(), id) + chord_error;
    index.search_near(midpoint(line.a, line.b), least + own_reach, [&](SegmentId other) {
      const double width = gap_between(ink, Ink(drawing.view(), other)).width;
      if (width <= least + chord_error) pairs.emplace_back(width, id, other);
      least = std::min(least, width);
      return least + own_reach;
    });
  }

  // More pairs than this are equally near only where curves run side by side, and then any will do.
  constexpr std::size_t max_refined = 48;
  std::ranges::sort(pairs);
  pairs.resize(std::min(pairs.size(), max_refined));
  Gap narrowest;
  for (const auto& [width, id, other] : pairs) {
    if (width > least + chord_error) break;
    const std::vector<Ink> far_side = fine_ink_of(drawing, other);
    for (const Ink& near : fine_ink_of(drawing, id)) {
      for (const Ink& far : far_side)
        narrowest = std::ranges::min(narrowest, gap_between(near, far), {}, &Gap::width);
    }
  }
  return narrowest;
}

}  // namespace linepick
