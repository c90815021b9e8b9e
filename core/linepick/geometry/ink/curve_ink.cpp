#include <linepick/geometry/ink/curve_ink.hpp>

#include <linepick/geometry/curves/root.hpp>

namespace linepick {
namespace {

double half_width_at(const EndShapes& end_shapes, double share) {
  return std::lerp(end_shapes.ends.a.end_edge.half_width, end_shapes.ends.b.end_edge.half_width,
                   share);
}

// Returns how much more the side of a chord's ink may deviate from the curve's than its centre line
// does. A chord with no end shapes has round joints, and so adds nothing. Otherwise `turn` is the
// sine of the angle between the chord and a tangent. Tilting an end edge by that angle pulls its
// corners in by about half_width * turn^2 / 2, and a taper adds a term of its own.
double error_at_the_edge(const Segment& chord, const std::optional<EndShapes>& end_shapes) {
  if (!end_shapes) return 0;
  const auto& [at_a, at_b] = end_shapes->ends;
  const double half_width = std::max(at_a.end_edge.half_width, at_b.end_edge.half_width);
  if (!is_close_to_tangents(chord, *end_shapes)) return half_width;
  const Point ahead = (chord.b - chord.a) / length(chord);
  const double turn = std::max(std::abs(cross(ahead, at_a.end_edge.outwards)),
                               std::abs(cross(ahead, at_b.end_edge.outwards)));
  return turn *
         (half_width * turn + std::abs(at_a.end_edge.half_width - at_b.end_edge.half_width)) / 2;
}

class Refiner {
 public:
  Refiner(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
          const RefinementArea& area, const PieceVisitor& visit)
      : span_(span), end_shapes_(end_shapes), area_(area), visit_(visit) {}

  // `part` is the piece's range of u, and `shares` is the same range as fractions of the span's
  // length.
  void halve(const ShapedSegment& shaped, Interval part, Interval shares) const {
    const Segment& piece = shaped.segment;
    const double middle = (part.from + part.to) / 2;
    const Point halfway = span_.at(middle);
    // Measuring at the quarters too catches an S-shaped piece, whose middle is on its chord.
    double sag = distance_to_segment(piece, halfway);
    for (const double u : {(part.from + middle) / 2, (middle + part.to) / 2})
      sag = std::max(sag, distance_to_segment(piece, span_.at(u)));

    const double error = sag + error_at_the_edge(piece, shaped.end_shapes);
    const double reach = area_.radius + 2 * error;
    const double away = shaped.end_shapes ? Ink(shaped).distance_to(area_.centre)
                                          : distance_to_ink(piece, area_.centre);
    if (away > reach) return;
    // If the whole area lies deep inside the ink, no edge is in sight to be refined.
    const bool covers_the_area =
        !shaped.end_shapes &&
        distance_to_segment(piece, area_.centre) + reach < piece.style.width / 2;
    // Rounding sets a floor under the precision that can be reached.
    const double precision = std::max(area_.precision, 1e-15 * length(halfway));
    // At a cusp the error estimate never falls. But `Ink` draws a sharp turn with exact sectors, so
    // a piece that is tiny will do.
    const bool is_a_cusp = sag + length(piece) <= precision && shaped.end_shapes &&
                           !is_close_to_tangents(piece, *shaped.end_shapes);
    const bool is_too_short_to_halve = part.to - part.from < 1e-9;
    if (covers_the_area || error <= precision || is_a_cusp || is_too_short_to_halve)
      return visit_(shaped, shares);

    const double share = std::clamp(span_.share_at(middle), shares.from, shares.to);
    ShapedSegment first = shaped;
    ShapedSegment second = shaped;
    first.segment.b = second.segment.a = halfway;
    first.segment.joined_b = second.segment.joined_a = true;
    if (end_shapes_) {
      const Point heading = span_.heading(middle);
      first.end_shapes->ends.b = {{heading, half_width_at(*end_shapes_, share)}, EndKind::seam};
      second.end_shapes->ends.a = {{-heading, half_width_at(*end_shapes_, share)}, EndKind::seam};
    }
    halve(first, {part.from, middle}, {shares.from, share});
    halve(second, {middle, part.to}, {share, shares.to});
  }

 private:
  const CurveSpan& span_;
  const std::optional<EndShapes>& end_shapes_;
  const RefinementArea& area_;
  const PieceVisitor& visit_;
};

// This is for a span with no end shapes. Beyond a butt or square end, its ink is that of a straight
// segment along the tangent there.
double distance_to_plain_ink(const CurveSpan& span, Point point, double minimum_width) {
  const Segment& chord = span.chord;
  const Foot foot = span.nearest(point);
  const End end = foot.u == 0 ? End::a : End::b;
  if ((foot.u > 0 && foot.u < 1) || chord.cap(end) == Cap::round)
    return std::max(foot.distance - std::max(chord.style.width, minimum_width) / 2, 0.0);

  Segment tangent = chord;
  const Point along = span.heading(foot.u) * length(chord);
  tangent.at(opposite(end)) = end == End::a ? chord.a + along : chord.b - along;
  return distance_to_ink(tangent, point, minimum_width);
}

}  // namespace

double distance_to_true_ink(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
                            Point point, double minimum_width) {
  if (!span.is_curved()) {
    return end_shapes ? distance_to_ink_of(span.chord, *end_shapes, point, minimum_width)
                      : distance_to_ink(span.chord, point, minimum_width);
  }
  if (!end_shapes) return distance_to_plain_ink(span, point, minimum_width);

  double nearest = infinity;
  const auto to_end_edge = [&](Point place, Point to_corner) {
    nearest = std::min(nearest, distance_to_segment({place - to_corner, place + to_corner}, point));
  };
  for (const End end : both_ends) {
    const EndShape& ink_end = end_shapes->ends[end];
    to_end_edge(span.chord.at(end), ink_end.end_edge.to_corner());
    nearest = std::min(
        nearest, Ink(span.chord.at(end), ink_end, end_shapes->miter_limit).distance_to(point));
  }
  // This is zero at the foot of a perpendicular from the point.
  const auto overshoot = [&](double u) { return dot(span.at(u) - point, span.heading(u)); };
  for_each_nearly_straight_part(span, [&](double first, double last) {
    // At the foot, the line across the stroke points straight at the point.
    const auto foot = overshoot(last) == 0 ? last : root_between(first, last, overshoot);
    if (!foot) return;
    const double half_width = half_width_at(*end_shapes, span.share_at(*foot));
    nearest = std::min(nearest, std::max(distance(span.at(*foot), point) - half_width, 0.0));
  });
  const double thinnest =
      2 * std::min(half_width_at(*end_shapes, 0), half_width_at(*end_shapes, 1));
  if (thinnest >= minimum_width) return nearest;
  CurveSpan centre_line = span;
  centre_line.chord.style.width = 0;
  return std::min(nearest, distance_to_plain_ink(centre_line, point, minimum_width));
}

bool is_chord_accurate(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
                       const RefinementArea& area) {
  return !span.is_curved() ||
         span.sag + error_at_the_edge(span.chord, end_shapes) <= area.precision;
}

void refine(const CurveSpan& span, const std::optional<EndShapes>& end_shapes,
            const RefinementArea& area, const PieceVisitor& visit) {
  constexpr Interval whole{0, 1};
  if (is_chord_accurate(span, end_shapes, area)) return visit({span.chord, end_shapes}, whole);
  Refiner(span, end_shapes, area, visit).halve({span.chord, end_shapes}, whole, whole);
}

void refine(CurveSpan span, const RefinementArea& area,
            const std::function<void(const Segment&)>& visit) {
  span.chord.style.cap = Cap::round;
  refine(span, std::nullopt, area,
         [&](const ShapedSegment& piece, Interval /*shares*/) { visit(piece.segment); });
}

}  // namespace linepick
