#include <linepick/model/strokes/path_ruler.hpp>

#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

double PathRuler::length_of(SegmentId id) const {
  const Chord* const chord = chord_of(*drawing_, id);
  if (chord == nullptr) return length((*drawing_)[id]);
  const TessellatedCurve& curve = *chord->curve;
  return curve.length() * (curve.share_before(chord->index + 1) - curve.share_before(chord->index));
}

double PathRuler::distance_to(SegmentId id) {
  const Segment& segment = (*drawing_)[id];
  if (segment.path == 0) return 0;
  const std::size_t first = drawing_->position_of(first_of_path(segment, id));
  const std::size_t wanted = drawing_->position_of(id);
  if (position_ <= first || position_ > wanted) {
    position_ = first;
    distance_ = 0;
  }
  for (; position_ < wanted; ++position_)
    distance_ += length_of(drawing_->paint_order()[position_]);
  return distance_;
}

PathRange PathRuler::path_range_of(SegmentId id) {
  const double start = distance_to(id);
  PathRange path_range{{start, start + length_of(id)}};
  const Segment& segment = (*drawing_)[id];
  // Where a closed path joins its own start, the distance wraps round.
  if (segment.joined_b && neighbour(*drawing_, id, End::b) == first_of_path(segment, id))
    path_range.continues_at.b = 0;
  if (segment.joined_a && starts_path(segment, id)) {
    const SegmentId last = neighbour(*drawing_, id, End::a);
    path_range.continues_at.a = distance_to(last) + length_of(last);
  }
  return path_range;
}

}  // namespace linepick
