// Finds the profile of a drawing's segment, from its side tables and its neighbours. Nothing is
// kept, so nothing can go stale.
#pragma once

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/geometry/ink/stroked_span.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paint_order.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

// `segment` is that chord of the curve or, with no curve, the line itself.
StrokedSpan stroked(const Segment& segment, const StrokeDetail& detail,
                    const TessellatedCurve* curve, std::uint32_t index);

using detail::DrawingEndShapes;

// It points to one state of a drawing's tables, and is replaced with them.
class detail::DrawingEndShapes final : public EndShapeSource {
 public:
  DrawingEndShapes(const PaintOrder& order, const CurveTable* curves, const StrokeTable* strokes)
      : EndShapeSource(curves != nullptr, strokes != nullptr),
        order_(order),
        curves_(curves),
        strokes_(strokes) {}

  std::optional<EndShapes> of(const SegmentView& segments, SegmentId id) const override;
  const Segment* even_neighbour(const SegmentView& segments, SegmentId id, End end) const override {
    const SegmentId next = order_.neighbour(segments, id, end);
    const bool will_do = next != no_segment && segments[next].a != segments[next].b &&
                         is_straight_and_even(id) && is_straight_and_even(next);
    return will_do ? &segments[next] : nullptr;
  }
  double reach_of_mitred(const SegmentView& segments, SegmentId id) const override;
  std::vector<float> reaches_of_mitres(const SegmentView& segments) const override;
  bool is_tapered(SegmentId id) const override { return detail_of(id).is_tapered(); }
  bool is_a_chord(SegmentId id) const override { return chord_of(id) != nullptr; }
  double miter_limit(const Segment& segment, SegmentId id) const override {
    return miter_limit_of(segment.style, detail_of(id));
  }

  StrokedSpan stroked(const SegmentView& segments, SegmentId id) const;
  // The nearest segment of its path that has a length, from this end on. `no_segment` if there is
  // none, or if one that `stops` comes first.
  template <class Stops>
  SegmentId next_with_length(const SegmentView& segments, SegmentId id, End end,
                             Stops stops) const {
    for (SegmentId next = id;;) {
      next = order_.neighbour(segments, next, end);
      if (next == no_segment || next == id || stops(next)) return no_segment;
      if (segments[next].a != segments[next].b || is_a_chord(next)) return next;
    }
  }
  SegmentId next_with_length(const SegmentView& segments, SegmentId id, End end) const {
    return next_with_length(segments, id, end, [](SegmentId /*next*/) { return false; });
  }

 private:
  bool has_no_corner(const SegmentView& segments, SegmentId id, const Chord& chord) const;
  bool is_a_bead(const SegmentView& segments, SegmentId id) const;
  const Chord* chord_of(SegmentId id) const {
    return curves_ != nullptr ? curves_->find(id) : nullptr;
  }
  const StrokeDetail& detail_of(SegmentId id) const {
    return strokes_ != nullptr ? (*strokes_)[id] : usual_stroke;
  }

  const PaintOrder& order_;
  const CurveTable* curves_;
  const StrokeTable* strokes_;
};

inline StrokedSpan stroked(const Drawing& drawing, SegmentId id) {
  return drawing.end_shapes().stroked(drawing.view(), id);
}

// Holds all of the ink that the segment stands for.
inline Box true_ink_bounds(const Drawing& drawing, SegmentId id) {
  const TessellatedCurve* const curve = curve_at(drawing, id);
  return bounds_of(drawing.view(), id).grown(curve != nullptr ? curve->sag() : 0);
}

// The other segments whose ink depends on these, which need not all be there: their neighbours at a
// joint that is not plain. They come in rising order.
std::vector<SegmentId> shaped_by(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
