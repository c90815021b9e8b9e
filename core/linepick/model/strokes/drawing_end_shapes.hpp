// Works out the end shapes (caps and joins) of a drawing's segments.
//
// A segment's ink, which is the area that its stroke covers, depends on its taper, on the curve
// that it is a chord of, and on its neighbours in its path. The geometry code knows nothing of
// drawings, so it asks for these through the `EndShapeSource` interface, which this file
// implements. Answers are computed on demand from the drawing's tables of curves and strokes, and
// never cached, so an edit cannot leave one out of date.
//
// A segment is *plain* if its own width and caps describe its ink, with a disc at each joint. It
// then needs no end shapes, and queries take a fast path. A *reach* is how far the ink can be from
// the centre line.
#pragma once

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/geometry/ink/stroked_span.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paint_order.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

// Combines a segment's exact geometry with its widths and mitre limit. `segment` is chord `index`
// of the curve or, if `curve` is null, a straight line.
StrokedSpan stroked(const Segment& segment, const StrokeDetail& detail,
                    const TessellatedCurve* curve, std::uint32_t index);

using detail::DrawingEndShapes;

// An object of this class refers to one version of a drawing's tables, so the drawing replaces it
// whenever they change.
class detail::DrawingEndShapes final : public EndShapeSource {
 public:
  DrawingEndShapes(const PaintOrder& order, const CurveTable* curves, const StrokeTable* strokes)
      : EndShapeSource(curves != nullptr, strokes != nullptr),
        order_(order),
        curves_(curves),
        strokes_(strokes) {}

  // The overrides are documented in geometry/ink/end_shapes.hpp. This one returns nothing for a
  // plain segment.
  std::optional<EndShapes> of(const SegmentView& segments, SegmentId id) const override;
  const Segment* untapered_neighbour(const SegmentView& segments, SegmentId id,
                                     End end) const override {
    const SegmentId next = order_.neighbour(segments, id, end);
    const bool qualifies = next != no_segment && segments[next].a != segments[next].b &&
                           is_straight_and_untapered(id) && is_straight_and_untapered(next);
    return qualifies ? &segments[next] : nullptr;
  }
  double reach_of_mitred(const SegmentView& segments, SegmentId id) const override;
  std::vector<float> reaches_of_mitres(const SegmentView& segments) const override;
  bool is_tapered(SegmentId id) const override { return detail_of(id).is_tapered(); }
  bool is_a_chord(SegmentId id) const override { return chord_of(id) != nullptr; }
  double miter_limit(const Segment& segment, SegmentId id) const override {
    return miter_limit_of(segment.style, detail_of(id));
  }

  StrokedSpan stroked(const SegmentView& segments, SegmentId id) const;
  // Walks along the path from this end, and returns the first segment that has a length. Returns
  // `no_segment` if there is none, or if `stop_at` is true for a segment on the way.
  template <class StopAt>
  SegmentId next_with_length(const SegmentView& segments, SegmentId id, End end,
                             StopAt stop_at) const {
    for (SegmentId next = id;;) {
      next = order_.neighbour(segments, next, end);
      if (next == no_segment || next == id || stop_at(next)) return no_segment;
      if (segments[next].a != segments[next].b || is_a_chord(next)) return next;
    }
  }
  SegmentId next_with_length(const SegmentView& segments, SegmentId id, End end) const {
    return next_with_length(segments, id, end, [](SegmentId /*next*/) { return false; });
  }

 private:
  bool has_no_corner(const SegmentView& segments, SegmentId id, const Chord& chord) const;
  bool shows_as_disc(const SegmentView& segments, SegmentId id) const;
  const Chord* chord_of(SegmentId id) const {
    return curves_ != nullptr ? curves_->find(id) : nullptr;
  }
  const StrokeDetail& detail_of(SegmentId id) const {
    return strokes_ != nullptr ? (*strokes_)[id] : default_stroke;
  }

  const PaintOrder& order_;
  const CurveTable* curves_;
  const StrokeTable* strokes_;
};

inline StrokedSpan stroked(const Drawing& drawing, SegmentId id) {
  return drawing.end_shapes().stroked(drawing.view(), id);
}

// Returns a box that holds the segment's ink, including where a curve bulges past its chord.
inline Box true_ink_bounds(const Drawing& drawing, SegmentId id) {
  const TessellatedCurve* const curve = curve_at(drawing, id);
  return bounds_of(drawing.view(), id).grown(curve != nullptr ? curve->sag() : 0);
}

// Returns the other segments whose ink may change when these do, because they are joined to them.
// Paths with round caps and joins are skipped, unless the drawing has a stroke table and so may
// have tapers. The result is sorted by id. Ids that the drawing does not contain are ignored.
std::vector<SegmentId> neighbours_affected_by(const Drawing& drawing,
                                              std::span<const SegmentId> ids);

}  // namespace linepick
