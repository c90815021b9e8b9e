#include <linepick/geometry/ink/curve_ink.hpp>

#include <linepick/geometry/curves/root.hpp>

namespace linepick {
namespace {

double half_width_at(const Profile& profile, double share) {
  return std::lerp(profile.ends.a.brim.half_width, profile.ends.b.brim.half_width, share);
}

// How much farther than its centre line the edge of a chord's ink may be from the curve's.
double error_at_the_edge(const Segment& chord, const std::optional<Profile>& profile) {
  if (!profile) return 0;
  const auto& [at_a, at_b] = profile->ends;
  const double half_width = std::max(at_a.brim.half_width, at_b.brim.half_width);
  if (!is_gentle(chord, *profile)) return half_width;
  const Point ahead = (chord.b - chord.a) / length(chord);
  const double turn = std::max(std::abs(cross(ahead, at_a.brim.outwards)),
                               std::abs(cross(ahead, at_b.brim.outwards)));
  return turn * (half_width * turn + std::abs(at_a.brim.half_width - at_b.brim.half_width)) / 2;
}

class Refiner {
 public:
  Refiner(const Span& span, const std::optional<Profile>& profile, const Lens& lens,
          const PieceVisitor& visit)
      : span_(span), profile_(profile), lens_(lens), visit_(visit) {}

  void halve(const Inked& inked, Interval part, Interval shares) const {
    const Segment& piece = inked.segment;
    const double middle = (part.from + part.to) / 2;
    const Point halfway = span_.at(middle);
    // The quarters catch a piece that bends both ways.
    double sag = distance_to_segment(piece, halfway);
    for (const double u : {(part.from + middle) / 2, (middle + part.to) / 2})
      sag = std::max(sag, distance_to_segment(piece, span_.at(u)));

    const double error = sag + error_at_the_edge(piece, inked.profile);
    const double doubt = lens_.radius + 2 * error;
    const double away =
        inked.profile ? Ink(inked).distance_to(lens_.centre) : distance_to_ink(piece, lens_.centre);
    if (away > doubt) return;
    const bool fills_the_lens =
        !inked.profile && distance_to_segment(piece, lens_.centre) + doubt < piece.style.width / 2;
    const double precision = std::max(lens_.precision, 1e-15 * length(halfway));
    // The ink of a piece that turns sharply is made of sectors, which are exact.
    const bool is_a_cusp =
        sag + length(piece) <= precision && inked.profile && !is_gentle(piece, *inked.profile);
    if (fills_the_lens || error <= precision || is_a_cusp || part.to - part.from < 1e-9)
      return visit_(inked, shares);

    const double share = std::clamp(span_.share_at(middle), shares.from, shares.to);
    Inked first = inked;
    Inked second = inked;
    first.segment.b = second.segment.a = halfway;
    first.segment.joined_b = second.segment.joined_a = true;
    if (profile_) {
      const Point heading = span_.heading(middle);
      first.profile->ends.b = {{heading, half_width_at(*profile_, share)}, Finish::seam};
      second.profile->ends.a = {{-heading, half_width_at(*profile_, share)}, Finish::seam};
    }
    halve(first, {part.from, middle}, {shares.from, share});
    halve(second, {middle, part.to}, {share, shares.to});
  }

 private:
  const Span& span_;
  const std::optional<Profile>& profile_;
  const Lens& lens_;
  const PieceVisitor& visit_;
};

// Past a flat end, which is square to the tangent.
double distance_to_plain_ink(const Span& span, Point point, double minimum_width) {
  const Segment& chord = span.chord;
  const Foot foot = span.nearest(point);
  const End end = foot.u == 0 ? End::a : End::b;
  if ((foot.u > 0 && foot.u < 1) || chord.cap(end) == Cap::round)
    return std::max(foot.distance - std::max(chord.style.width, minimum_width) / 2, 0.0);

  Segment tangent = chord;
  const Point along = span.heading(foot.u) * length(chord);
  (end == End::a ? tangent.b : tangent.a) = end == End::a ? chord.a + along : chord.b - along;
  return distance_to_ink(tangent, point, minimum_width);
}

}  // namespace

double distance_to_true_ink(const Span& span, const std::optional<Profile>& profile, Point point,
                            double minimum_width) {
  if (!span.is_curved()) {
    return profile ? distance_to_ink_of(span.chord, *profile, point, minimum_width)
                   : distance_to_ink(span.chord, point, minimum_width);
  }
  if (!profile) return distance_to_plain_ink(span, point, minimum_width);

  double nearest = infinity;
  const auto to_brim = [&](Point place, Point aside) {
    nearest = std::min(nearest, distance_to_segment({place - aside, place + aside}, point));
  };
  for (const End end : both_ends) {
    const InkEnd& ink_end = profile->ends[end];
    to_brim(span.chord.at(end), ink_end.brim.aside());
    nearest = std::min(nearest,
                       Ink(span.chord.at(end), ink_end, profile->miter_limit).distance_to(point));
  }
  const auto overshoot = [&](double u) { return dot(span.at(u) - point, span.heading(u)); };
  for_each_gentle_part(span, [&](double first, double last) {
    // The brim passes over the point, or would if it were long enough.
    const auto foot = overshoot(last) == 0 ? last : root_between(first, last, overshoot);
    if (!foot) return;
    const double half_width = half_width_at(*profile, span.share_at(*foot));
    nearest = std::min(nearest, std::max(distance(span.at(*foot), point) - half_width, 0.0));
  });
  if (2 * std::min(half_width_at(*profile, 0), half_width_at(*profile, 1)) >= minimum_width)
    return nearest;
  Span centre_line = span;
  centre_line.chord.style.width = 0;
  return std::min(nearest, distance_to_plain_ink(centre_line, point, minimum_width));
}

bool looks_true(const Span& span, const std::optional<Profile>& profile, const Lens& lens) {
  return !span.is_curved() || span.sag + error_at_the_edge(span.chord, profile) <= lens.precision;
}

void refine(const Span& span, const std::optional<Profile>& profile, const Lens& lens,
            const PieceVisitor& visit) {
  if (looks_true(span, profile, lens)) return visit({span.chord, profile}, {});
  Refiner(span, profile, lens, visit).halve({span.chord, profile}, {}, {});
}

void refine(Span span, const Lens& lens, const std::function<void(const Segment&)>& visit) {
  span.chord.style.cap = Cap::round;
  refine(span, std::nullopt, lens,
         [&](const Inked& piece, Interval /*shares*/) { visit(piece.segment); });
}

}  // namespace linepick
