#include <linepick/query/picking/true_lines.hpp>

#include <linepick/geometry/ink/curve_ink.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/query/area.hpp>
#include <linepick/query/picking/pick_rule.hpp>

namespace linepick {
namespace {

struct CurveMeasure {
  const Drawing* drawing = nullptr;
  Shown shown = Shown::ink;

  double sag() const { return largest_sag(*drawing); }
  double to_ink(const SegmentView& segments, SegmentId id, Point point, double minimum_width,
                double within) const {
    const CurveSpan span = span_of(*drawing, id);
    if (shown == Shown::centre_lines)
      return std::max(span.nearest(point).distance - minimum_width / 2, 0.0);
    if (!span.is_curved()) return distance_to_ink_of(segments, id, point, minimum_width, within);
    // A chord in the middle of a curve has no mitres to allow for.
    const bool is_inner = !span.ends_at(End::a) && !span.ends_at(End::b);
    const double reach = is_inner ? ink_reach(span.chord) : utmost_reach_of(segments, id);
    const double most_reach = std::max(reach, minimum_width) + span.sag;
    if (distance_to_segment(span.chord, point) - most_reach > within) return infinity;
    return distance_to_true_ink(span, end_shapes_of(segments, id), point, minimum_width);
  }
  double to_centre_line(SegmentId id, const Segment& /*segment*/, Point point) const {
    return span_of(*drawing, id).nearest(point).distance;
  }
  bool is_beside(SegmentId id, const Segment& /*segment*/, Point point) const {
    return linepick::is_beside(span_of(*drawing, id), point);
  }
};

}  // namespace

std::optional<Hit> pick_line(const Document& document, Point point, const PickOptions& options,
                             Shown shown) {
  const SpatialIndex& index = document.index();
  if (document.drawing().curves() == nullptr && shown == Shown::ink)
    return pick(index, point, options);
  return PickRule(index.segments(), point, options, CurveMeasure{&document.drawing(), shown})
      .winner_in(index);
}

std::vector<Hit> pick_all_lines(const Document& document, Point point, const PickOptions& options,
                                Shown shown) {
  const SpatialIndex& index = document.index();
  return PickRule(index.segments(), point, options, CurveMeasure{&document.drawing(), shown})
      .all_in(index);
}

std::vector<SegmentId> lines_enclosed_by(const Document& document, const Box& area) {
  const Drawing& drawing = document.drawing();
  std::vector<SegmentId> ids = enclosed_by(document.index(), area);
  if (drawing.curves() == nullptr) return ids;
  // A curve may bulge out of the area although its chord is inside.
  std::erase_if(ids, [&](SegmentId id) {
    Box with_it = area;
    include_centre_line(with_it, drawing, id);
    return with_it != area;
  });
  // A curve counts only if none of its chords has been ruled out.
  std::vector<bool> sticks_out(drawing.id_limit());
  for (const SegmentId id : whole_lines(drawing, missing_chords(drawing, ids)))
    sticks_out[id] = true;
  std::erase_if(ids, [&](SegmentId id) { return sticks_out[id]; });
  return ids;
}

std::vector<SegmentId> lines_touched_by(const Document& document, const Box& area, Shown shown) {
  const Drawing& drawing = document.drawing();
  const double radius = length(area.size()) / 2;
  const RefinementArea refinement_area{area.centre(), radius, radius / 10'000};
  std::vector<SegmentId> ids;
  document.index().search_box(area.grown(largest_sag(drawing)), [&](SegmentId id) {
    CurveSpan span = span_of(drawing, id);
    if (shown == Shown::centre_lines) span.chord.style.width = 0;
    bool touches = area.contains(span.chord.a);
    const auto try_piece = [&](const ShapedSegment& piece, Interval /*shares*/) {
      touches = touches || clip(piece.segment.a, piece.segment.b, area) || Ink(piece).touches(area);
    };
    if (!touches)
      refine(span, shown == Shown::ink ? end_shapes_of(drawing.view(), id) : std::nullopt,
             refinement_area, try_piece);
    if (touches) ids.push_back(id);
    return true;
  });
  return whole_lines(drawing, std::move(ids));
}

}  // namespace linepick
