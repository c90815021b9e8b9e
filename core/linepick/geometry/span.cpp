#include <linepick/geometry/span.hpp>

#include <algorithm>
#include <array>

#include <linepick/geometry/root.hpp>

namespace linepick::detail {
namespace {

bool has_a_flat_end(const Segment& segment) {
  return segment.cap(End::a) != Cap::round || segment.cap(End::b) != Cap::round;
}

class Refiner {
 public:
  Refiner(const Span& span, const Lens& lens, const std::function<void(const Segment&)>& visit)
      : span_(span), lens_(lens), visit_(visit), half_width_(span.chord.style.width / 2) {}

  void halve(const Segment& piece, Interval part) const {
    const double middle = (part.from + part.to) / 2;
    const Point halfway = span_.at(middle);
    // The quarters catch a piece that bends both ways.
    double sag = distance_to_segment(piece, halfway);
    for (const double u : {(part.from + middle) / 2, (middle + part.to) / 2})
      sag = std::max(sag, distance_to_segment(piece, span_.at(u)));
    const double turn = length(piece) > 0 ? std::min(8 * sag / length(piece), 2.0) : 2;
    const Segment shown = with_flat_joints(piece, part, turn);

    const double doubt = lens_.radius + 2 * sag + (has_a_flat_end(shown) ? half_width_ * turn : 0);
    if (linepick::distance_to_ink(shown, lens_.centre) > doubt) return;
    const bool fills_the_lens =
        !has_a_flat_end(shown) && distance_to_segment(piece, lens_.centre) + doubt < half_width_;
    const double rounding = 1e-15 * length(halfway);
    if (fills_the_lens || sag <= std::max(lens_.precision, rounding) || part.to - part.from < 1e-9)
      return visit_(shown);

    Segment first = piece;
    Segment second = piece;
    first.b = second.a = halfway;
    first.joined_b = second.joined_a = true;
    halve(first, {part.from, middle});
    halve(second, {middle, part.to});
  }

 private:
  // A round joint would bulge past a flat end nearby. There, pieces overlap instead.
  Segment with_flat_joints(const Segment& piece, Interval part, double turn) const {
    const Segment& chord = span_.chord;
    if (!has_a_flat_end(chord) || half_width_ < 20 * lens_.precision || piece.a == piece.b)
      return piece;
    const auto is_near_a_flat_end = [&](Point joint) {
      return std::ranges::any_of(std::array{End::a, End::b}, [&](End end) {
        return !chord.joined(end) && distance(joint, chord.at(end)) < half_width_;
      });
    };
    const Point ahead = (piece.b - piece.a) / length(piece);
    const double overlap = std::min(10 * lens_.precision + half_width_ * turn, length(piece) / 2);
    Segment shown = piece;
    shown.style.cap = Cap::butt;
    const auto finish = [&](End end, bool is_inner, bool& joined, Point outwards) {
      if (is_inner && is_near_a_flat_end(piece.at(end))) {
        joined = false;
        shown.at(end) = piece.at(end) + outwards * overlap;
      } else if (piece.cap(end) == Cap::square) {
        shown.at(end) = piece.at(end) + outwards * half_width_;
      }
    };
    finish(End::a, part.from > 0, shown.joined_a, -ahead);
    finish(End::b, part.to < 1, shown.joined_b, ahead);
    return shown;
  }

  const Span& span_;
  const Lens& lens_;
  const std::function<void(const Segment&)>& visit_;
  double half_width_;
};

}  // namespace

Span Span::within(Interval part) const {
  Span inner = *this;
  inner.from = std::max(from, part.from);
  inner.to = std::min(to, part.to);
  inner.chord.a = at((inner.from - from) / (to - from));
  inner.chord.b = at((inner.to - from) / (to - from));
  return inner;
}

Point Span::at(double u) const {
  return curve == nullptr || u == 0 || u == 1 ? lerp(chord.a, chord.b, u) : curve->at(t_at(u));
}

// Taken just inside the span, since a curve may stand still at its end, or have a corner there.
Point Span::heading(double u) const {
  Point way = curve == nullptr ? Point{} : curve->heading(t_at(std::clamp(u, 1e-9, 1 - 1e-9)));
  if (dot(way, way) == 0) way = chord.b - chord.a;
  return dot(way, way) == 0 ? Point{} : way / linepick::length(way);
}

Foot Span::nearest(Point point) const {
  if (curve == nullptr) {
    return {std::clamp(project(chord, point).t, 0.0, 1.0), nearest_on_segment(chord, point),
            distance_to_segment(chord, point)};
  }
  Foot best{0, chord.a, distance(chord.a, point)};
  const auto offer = [&](double u) {
    const Point place = at(u);
    if (distance(place, point) < best.distance) best = {u, place, distance(place, point)};
  };
  if (const Arc* arc = curve->circular_arc()) {
    offer(std::clamp((arc->parameter_towards(point, t_at(0.5)) - from) / (to - from), 0.0, 1.0));
    return best;
  }
  const auto overshoot = [&](double u) { return dot(at(u) - point, heading(u)); };
  for_each_gentle_part(*this, [&](double first, double last) {
    offer(last);
    if (const auto foot = root_between(first, last, overshoot)) offer(*foot);
  });
  return best;
}

// Chords fall short by the square of their length, so halving them leaves a quarter of the error.
double Span::length() const {
  if (curve == nullptr) return linepick::length(chord);
  if (const Arc* arc = curve->circular_arc())
    return arc->radii().x * arc->sweep_radians() * (to - from);
  const std::array points{chord.a, at(0.25), at(0.5), at(0.75), chord.b};
  const double by_halves = distance(points[0], points[2]) + distance(points[2], points[4]);
  double by_quarters = 0;
  for (std::size_t i = 0; i < 4; ++i) by_quarters += distance(points[i], points[i + 1]);
  return by_quarters + (by_quarters - by_halves) / 3;
}

Box Span::bounds() const {
  Box box = Box::around(chord.a, chord.b);
  if (curve == nullptr) return box;
  for_each_gentle_part(*this, [&](double first, double last) {
    box.include(at(last));
    for (const auto axis : {&Point::x, &Point::y}) {
      if (const auto turn = root_between(first, last, [&](double u) { return heading(u).*axis; }))
        box.include(at(*turn));
    }
  });
  return box;
}

bool is_beside(const Span& span, Point point) {
  if (!span.is_curved()) return project(span.chord, point).within_ends();
  const Foot foot = span.nearest(point);
  return (foot.u > 0 && foot.u < 1) || std::abs(dot(point - foot.point, span.heading(foot.u))) <=
                                           1e-7 * (foot.distance + length(span.chord));
}

double distance_to_ink(const Span& span, Point point, double minimum_width) {
  const Segment& chord = span.chord;
  if (!span.is_curved()) return linepick::distance_to_ink(chord, point, minimum_width);
  const double half_width = std::max(chord.style.width, minimum_width) / 2;
  const Foot foot = span.nearest(point);
  const End end = foot.u == 0 ? End::a : End::b;
  if ((foot.u > 0 && foot.u < 1) || chord.cap(end) == Cap::round)
    return std::max(foot.distance - half_width, 0.0);

  // Beyond a flat end, which is square to the tangent.
  Segment tangent = chord;
  const Point along = span.heading(foot.u) * length(chord);
  (end == End::a ? tangent.b : tangent.a) = end == End::a ? chord.a + along : chord.b - along;
  return linepick::distance_to_ink(tangent, point, minimum_width);
}

void refine(const Span& span, const Lens& lens, const std::function<void(const Segment&)>& visit) {
  if (span.sag <= lens.precision) return visit(span.chord);
  Refiner(span, lens, visit).halve(span.chord, {});
}

}  // namespace linepick::detail
