#include <linepick/query/picking/snap.hpp>

#include <algorithm>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/curves/root.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/query/picking/small_outline.hpp>

namespace linepick {
namespace {

// Only this many of the nearest lines are considered. Nobody can aim among more, and finding their
// crossings takes quadratic time.
constexpr std::size_t max_snap_lines = 48;

std::vector<SegmentId> nearest_segments(const Document& document, Point point,
                                        const SnapOptions& options) {
  const Drawing& drawing = document.drawing();
  const double sag = largest_sag(drawing);
  std::vector<std::pair<double, SegmentId>> found;  // with their distances, nearest first
  const auto reach = [&] {
    return found.size() == max_snap_lines ? found.back().first : options.reach;
  };
  document.index().search_near(point, options.reach + sag, [&](SegmentId id) {
    // `accept` is asked first. The lines being dragged may be all there are, and it refuses them
    // without fetching them from memory.
    if ((options.accept && !options.accept(id)) ||
        distance_to_segment(drawing[id], point) > reach() + sag)
      return reach() + sag;
    const std::pair entry{span_of(drawing, id).nearest(point).distance, id};
    if (entry.first <= reach()) {
      found.insert(std::ranges::lower_bound(found, entry), entry);
      found.resize(std::min(found.size(), max_snap_lines));
    }
    return reach() + sag;
  });
  std::vector<SegmentId> ids;
  ids.reserve(found.size());
  for (const auto& [away, id] : found) ids.push_back(id);
  return ids;
}

using OfferSnap = std::function<void(Point, SnapKind)>;

void offer_quadrants(const Arc& arc, const OfferSnap& offer) {
  for (const double degrees : {0, 90, 180, 270}) {
    const double swept =
        wrap_degrees((degrees - arc.start_degrees) * std::copysign(1, arc.sweep_degrees));
    if (swept <= std::abs(arc.sweep_degrees))
      offer(arc.frame(direction_at(degrees)), SnapKind::quadrant);
  }
}

// Offers the points that depend on this line alone: its ends, midpoint and quadrants.
void offer_own_points(const Drawing& drawing, SegmentId id, const SnapOptions& options,
                      const OfferSnap& offer) {
  const Segment& segment = drawing[id];
  for (const End end : {End::a, End::b}) {
    if (options.ends && is_end_of_line(drawing, id, end)) offer(segment.at(end), SnapKind::end);
  }
  const TessellatedCurve* const curve = curve_at(drawing, id);
  if (curve == nullptr && options.midpoints)
    offer(midpoint(segment.a, segment.b), SnapKind::midpoint);
  if (curve == nullptr || curve->arc() == nullptr) return;
  if (options.quadrants) offer_quadrants(*curve->arc(), offer);
  if (options.midpoints && curve->arc()->is_circular() && !curve->arc()->is_whole())
    offer(curve->at(0.5), SnapKind::midpoint);
}

// Offers the centres of small outlines and of curves. There may be no line near a centre, so a
// search of the index within reach would not find it.
void offer_centres(const Document& document, Point point, const SnapOptions& options,
                   const OfferSnap& offer) {
  if (!options.centres) return;
  const Drawing& drawing = document.drawing();
  // An outline that is a single curve, such as a circle, is left to the search of curves below.
  if (const auto hole = small_outline_near(document, point);
      hole && !is_a_loop(drawing, hole->ids.front()) &&
      (!options.accept || std::ranges::all_of(hole->ids, options.accept)))
    offer(hole->centre, SnapKind::centre);
  if (drawing.curves() == nullptr) return;
  drawing.curves()->search_centres(
      Box{point, point}.grown(options.reach), [&](SegmentId id, Point centre) {
        if (drawing.layer_of(id).visible && (!options.accept || options.accept(id)))
          offer(centre, SnapKind::centre);
      });
}

void offer_tangents(const CurveSpan& span, Point from, const OfferSnap& offer) {
  // Offers the point of the span at which its tangent goes through `from`. The search goes a little
  // past the span's ends, or a tangent between two chords might be missed by both.
  const auto at = [&](double u) { return span.curve->at(std::clamp(span.t_at(u), 0.0, 1.0)); };
  const auto miss = [&](double u) {
    return cross(at(u) - from, span.curve->heading(std::clamp(span.t_at(u), 0.0, 1.0)));
  };
  if (const auto touch = root_between(-1e-3, 1 + 1e-3, miss)) offer(at(*touch), SnapKind::tangent);
}

class BestSnap {
 public:
  BestSnap(Point point, double reach) : point_(point), reach_(reach) {}

  void offer(Point place, SnapKind kind) {
    if (kind != SnapKind::grid && distance(place, point_) > reach_) return;
    if (!best || cost_of({place, kind}, point_, reach_) < cost_of(*best, point_, reach_))
      best = {place, kind};
  }

  std::optional<Snap> best;

 private:
  Point point_;
  double reach_;
};

void offer_grid_crossings(const CurveSpan& line, Point point, const Grid& grid, double reach,
                          const OfferSnap& offer) {
  for (const auto& [axis, along] :
       {std::pair{&Point::x, Point{0, reach}}, {&Point::y, Point{reach, 0}}}) {
    Point middle = point;
    middle.*axis = grid.nearest_line(point, axis);
    const CurveSpan grid_piece{{middle - along, middle + along}};
    for (const Point place : find_intersections(line, grid_piece)) {
      // A line that runs along the grid line meets the piece at its ends, without crossing it.
      if (place != grid_piece.chord.a && place != grid_piece.chord.b)
        offer(place, SnapKind::grid_crossing);
    }
  }
}

}  // namespace

double cost_of(const Snap& snap, Point point, double reach) {
  // These are in the order of `SnapKind`, as multiples of the reach.
  constexpr std::array penalties{0.0, 0.125, 0.25, 0.375, 0.5, 0.5, 0.75, 2.0, 4.0};
  return distance(snap.point, point) + reach * penalties[static_cast<std::size_t>(snap.kind)];
}

std::optional<Snap> snap(const Document& document, Point point, const SnapOptions& options) {
  const Drawing& drawing = document.drawing();
  BestSnap choice(point, options.reach);
  const OfferSnap offer = [&](Point place, SnapKind kind) { choice.offer(place, kind); };
  offer_centres(document, point, options, offer);
  const std::vector<SegmentId> ids = nearest_segments(document, point, options);
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const CurveSpan line = span_of(drawing, ids[i]);
    offer_own_points(drawing, ids[i], options, offer);
    if (options.tangents_from && line.is_curved())
      offer_tangents(line, *options.tangents_from, offer);
    if (options.lines) offer(line.nearest(point).point, SnapKind::line);
    if (options.grid) offer_grid_crossings(line, point, *options.grid, options.reach, offer);
    for (std::size_t j = 0; options.crossings && j < i; ++j) {
      for (const Point place : find_intersections(line, span_of(drawing, ids[j])))
        offer(place, SnapKind::crossing);
    }
  }
  if (const auto& grid = options.grid)
    choice.offer({grid->nearest_line(point, &Point::x), grid->nearest_line(point, &Point::y)},
                 SnapKind::grid);
  return choice.best;
}

std::optional<Snap> snap_along(const Document& document, Point from, Point point,
                               const SnapOptions& options) {
  if (from == point) return std::nullopt;
  const Point heading = (point - from) / distance(from, point);
  const Segment ray{from, point + heading * options.reach};

  BestSnap choice(point, options.reach);
  const auto offer_if_ahead = [&](Point place, SnapKind kind) {
    if (place != from && lies_on(ray, place)) choice.offer(place, kind);
  };
  const Drawing& drawing = document.drawing();
  offer_centres(document, point, options, offer_if_ahead);
  for (const SegmentId id : nearest_segments(document, point, options)) {
    offer_own_points(drawing, id, options, offer_if_ahead);
    if (const auto place =
            options.lines ? intersect_ray(from, point, span_of(drawing, id)) : std::nullopt)
      choice.offer(*place, SnapKind::line);
  }

  if (options.grid) {
    // Snap to the nearest of the grid lines that the ray crosses more squarely.
    const auto axis = std::abs(heading.x) >= std::abs(heading.y) ? &Point::x : &Point::y;
    const double grid_line = options.grid->nearest_line(point, axis);
    Point place = point + heading * ((grid_line - point.*axis) / heading.*axis);
    place.*axis = grid_line;
    choice.offer(place, SnapKind::grid);
  }
  return choice.best;
}

}  // namespace linepick
