#include <linepick/geometry/ink/stroked_span.hpp>

namespace linepick {
namespace {

// Lines that turn by fewer radians than this at a joint count as going straight on.
constexpr double least_turn = 1e-6;

bool is_untapered(const StrokedSpan& line) {
  return line.widths.a == line.widths.b;
}

// Whether the joint between two chords of a curve can be a whole disc, which is the quickest kind.
// That is right only if the curve's own ink covers the disc, which it does at more than one width
// from the curve's ends. Any nearer, the disc could stick out past a flat cap.
bool is_deep_in_a_curve(const StrokedSpan& line, End end) {
  const CurveSpan& span = line.span;
  if (!span.is_curved() || span.ends_at(end) || line.is_dashed || !is_untapered(line)) return false;
  if (span.curve->arc() != nullptr && span.curve->arc()->is_whole()) return true;
  const auto is_far_from = [&](Point curve_end) {
    const Point away = span.chord.at(end) - curve_end;
    return dot(away, away) > line.widths.a * line.widths.a;
  };
  return is_far_from(span.curve->from) && is_far_from(span.curve->to);
}

// Whether both lines are long enough that a whole disc at their joint adds only the outer sector.
bool covers_a_disc(const StrokedSpan& line, const NextLine& next_line) {
  return !line.span.is_curved() && !line.is_dashed && is_untapered(line) &&
         next_line.end_edge.taper_slope == 0 &&
         std::min(length(line.span.chord), next_line.length) >= line.widths.a / 2;
}

EndShape at_a_joint(const StrokedSpan& line, End end, NextLine next_line) {
  EndEdge own = line.end_edge(end);
  EndEdge& other = next_line.end_edge;
  // A joint between two chords of one curve is always round.
  const bool is_inner = line.span.is_curved() && !line.span.ends_at(end);
  const Join join = is_inner ? Join::round : line.span.chord.style.join;

  const double broader = std::max(own.half_width, other.half_width);
  const bool are_alike = std::abs(own.half_width - other.half_width) <= 1e-9 * broader;
  if (are_alike) own.half_width = other.half_width = broader;
  if (join == Join::round && (!are_alike || covers_a_disc(line, next_line)))
    return {own, EndKind::disc, next_line};

  const bool goes_straight_on = dot(own.outwards, other.outwards) < 0 &&
                                std::abs(cross(own.outwards, other.outwards)) < least_turn;
  if (goes_straight_on) {
    // Both lines take exactly the same heading, so that no crack is left between them.
    const Point shared = own.outwards - other.outwards;
    own.outwards = shared / length(shared);
    return {own, EndKind::seam, next_line};
  }
  // The broader line draws the joint.
  if (own.half_width < broader) return {own, EndKind::seam, next_line};
  if (join == Join::round) return {own, EndKind::sector, next_line};
  return {own, join == Join::miter ? EndKind::miter : EndKind::bevel, next_line};
}

}  // namespace

bool StrokedSpan::is_plain() const {
  const Segment& chord = span.chord;
  if (!is_untapered(*this)) return false;
  const bool is_a_lone_line = chord.path == 0 && !span.is_curved();
  return is_all_round(chord.style) || widths.a == 0 || is_a_lone_line ||
         (is_deep_in_a_curve(*this, End::a) && is_deep_in_a_curve(*this, End::b));
}

EndEdge StrokedSpan::end_edge(End end) const {
  const Point along = span.chord.b - span.chord.a;
  const double extent = length(along);
  const Point heading = span.is_curved() ? span.heading(end == End::a ? 0 : 1)
                                         : (extent > 0 ? along / extent : Point{1, 0});
  const double taper_slope =
      is_untapered(*this) || extent == 0 ? 0 : (widths.b - widths.a) / (2 * extent);
  if (end == End::a) return {-heading, widths.a / 2, -taper_slope};
  return {heading, widths.b / 2, taper_slope};
}

NextLine StrokedSpan::as_next_line(End end, SegmentId id) const {
  return {end_edge(end), span.is_curved() ? 0 : length(span.chord), id};
}

EndShapes end_shapes_between(const StrokedSpan& line,
                             const Ends<std::optional<NextLine>>& next_line) {
  const auto ink_end = [&](End end) -> EndShape {
    if (is_deep_in_a_curve(line, end)) return {line.end_edge(end), EndKind::disc};
    if (next_line[end]) return at_a_joint(line, end, *next_line[end]);
    return {line.end_edge(end), end_kind_of(line.span.chord.style.cap)};
  };
  return {{ink_end(End::a), ink_end(End::b)}, line.miter_limit};
}

EndShapes end_shapes_of_dot(const StrokedSpan& dot, bool shows) {
  const Style& style = dot.span.chord.style;
  const double half_width = shows ? style.width / 2 : 0;
  const EndKind kind = end_kind_of(style.cap);
  // A dot has no direction, so its caps face along the x axis.
  const EndShape at_a{EndEdge{{-1, 0}, half_width}, kind};
  const EndShape at_b{EndEdge{{1, 0}, half_width}, kind};
  return {.ends = {at_a, at_b}};
}

}  // namespace linepick
