#include <linepick/edit/maps/doorway.hpp>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

double distance_along(const Segment& wall, Point point) {
  return dot(point - wall.a, wall.b - wall.a) / length(wall);
}

// The centre lines of `wall` and `other` meet at `place`. Returns how far from there, along the
// wall, their faces meet, or nothing if `other` takes up none of the wall.
std::optional<double> reach_of_face(const Segment& wall, const CurveSpan& other, Point place) {
  const Point direction = (wall.b - wall.a) / length(wall);
  const Point other_direction = other.heading(other.nearest(place).u);
  const double sine = std::abs(cross(direction, other_direction));
  // Walls that meet at less than about 3 degrees count as in line.
  if (constexpr double in_line = 0.05; sine < in_line) {
    // A wall that continues in a straight line reaches into this one only with its cap.
    const auto has_a_cap_there = [&](End end) {
      return other.chord.at(end) == place && !other.chord.joined(end) &&
             other.chord.style.cap != Cap::butt;
    };
    if (!std::ranges::any_of(both_ends, has_a_cap_there)) return std::nullopt;
    return other.chord.style.width / 2;
  }
  return (other.chord.style.width + wall.style.width * std::abs(dot(direction, other_direction))) /
         (2 * sine);
}

// Whether `place` is on the middle of another line at least as wide, whose stroke hides a cap
// there.
bool is_covered(const Document& document, SegmentId id, Point place) {
  const Drawing& drawing = document.drawing();
  return !document.index().search_box({place, place}, [&](SegmentId other) {
    const Segment& line = drawing[other];
    return other == id || line.style.width < drawing[id].style.width || !lies_on(line, place) ||
           line.a == place || line.b == place;
  });
}

// Gives a butt cap to the `jamb` end of one side of the doorway. A path has one cap for both of its
// ends. So if the far end must keep its cap, the jamb becomes a short separate path, which is long
// enough to hide the cap of the rest.
void flatten_jamb(Chain& side, End jamb, bool keeps_its_cap, Unit unit) {
  if (side.empty()) return;
  const Line last = jamb == End::b ? side.back() : side.front();
  const double share = last.segment.style.width / length(last);
  if (keeps_its_cap && !last.curve && share < 1) {
    const double t = jamb == End::b ? 1 - share : share;
    const PointOnLine split{t, snap_to_axis_aligned(last.at(t), last.segment)};
    Line head = part_between(last, {0, last.segment.a}, split, unit);
    Line tail = part_between(last, split, {1, last.segment.b}, unit);
    head.segment.joined_b = tail.segment.joined_a = false;
    Line& stub = jamb == End::b ? tail : head;
    stub.segment.style.cap = Cap::butt;
    stub.id = no_segment;
    const auto place = side.erase(jamb == End::b ? side.end() - 1 : side.begin());
    side.insert(place, {head, tail});
    return;
  }
  for (Line& line : side) line.segment.style.cap = Cap::butt;
}

// Returns the part of the wall around the point that is clear of other walls: from the face of one
// that meets it to the face of the next, or to its own end.
Interval clear_part_at(const Document& document, SegmentId wall, Point point) {
  const Drawing& drawing = document.drawing();
  const Segment& line = drawing[wall];
  if (curve_at(drawing, wall) != nullptr || length(line) == 0)
    throw Error("an opening is cut in a straight line");
  // The point is kept just inside the wall, so that walls which meet its ends lie on either side.
  const double here =
      std::clamp(distance_along(line, point), length(line) * 1e-9, length(line) * (1 - 1e-9));
  Interval clear{0, length(line)};
  document.index().search_along(line.a, line.b, largest_sag(drawing), [&](SegmentId id) {
    if (id == wall) return true;
    const CurveSpan other = span_of(drawing, id);
    for (const Point place : find_intersections(CurveSpan{line}, other)) {
      const auto reach = reach_of_face(line, other, place);
      const double along = distance_along(line, place);
      if (reach && along < here) clear.from = std::max(clear.from, along + *reach);
      if (reach && along >= here) clear.to = std::min(clear.to, along - *reach);
    }
    return true;
  });
  return clear;
}

}  // namespace

Point point_along_wall(const Segment& wall, double distance) {
  return distance == length(wall) ? wall.b : wall.a + (wall.b - wall.a) / length(wall) * distance;
}

Doorway place_doorway(const Document& document, SegmentId wall, Point point, double width,
                      std::optional<double> from_corner) {
  if (width <= 0) throw Error("an opening must be more than 0 wide");
  const auto [first, last] = clear_part_at(document, wall, point);
  const double spare = last - first - width;
  if (from_corner.value_or(0) > spare + 1e-9 * width)
    throw Error("the wall is too short for that opening, between its corners");
  const double here = distance_along(document.drawing()[wall], point);
  const bool is_near_first = here - first <= last - here;
  double start = std::max(std::min(here - width / 2, last - width), first);
  if (from_corner) start = is_near_first ? first + *from_corner : last - *from_corner - width;
  return {
      wall, {std::max(start, 0.0), std::min(start + width, last)}, is_near_first ? first : last};
}

Edit cut_doorway(const Document& document, const Doorway& doorway) {
  const Drawing& drawing = document.drawing();
  const Unit unit = drawing.properties().unit;
  const IndexRange path = path_of(drawing, doorway.wall);
  const auto ids = drawing.ids_in(path);
  const Chain whole = chain_of(drawing, ids);
  const auto wall = std::ranges::find(whole, doorway.wall, &Line::id);
  const Segment& line = wall->segment;
  const auto place_at = [&](double distance) {
    return PointOnLine{distance / length(line), point_along_wall(line, distance) + Point{}};
  };

  Chain before(whole.begin(), wall);
  Chain after(wall + 1, whole.end());
  if (doorway.gap.from > 0)
    before.push_back(part_between(*wall, {0, line.a}, place_at(doorway.gap.from), unit));
  if (doorway.gap.to < length(line)) {
    after.insert(after.begin(), part_between(*wall, place_at(doorway.gap.to), {1, line.b}, unit));
    if (doorway.gap.from > 0) after.front().id = no_segment;
  }
  if (!before.empty()) before.back().segment.joined_b = false;
  if (!after.empty()) after.front().segment.joined_a = false;

  // Whether a far end of the path would look different with a butt cap.
  const auto shows_its_cap = [&](SegmentId id, End end) {
    const Segment& far = drawing[id];
    return far.style.cap != Cap::butt && far.style.width > 0 && !far.joined(end) &&
           !is_covered(document, id, far.at(end));
  };
  flatten_jamb(before, End::b, shows_its_cap(ids.front(), End::a), unit);
  flatten_jamb(after, End::a, shows_its_cap(ids.back(), End::b), unit);
  before.insert(before.end(), after.begin(), after.end());
  PathEdit edit(drawing, "Opening");
  edit.replace(path, std::move(before));
  return std::move(edit).finish();
}

}  // namespace linepick
