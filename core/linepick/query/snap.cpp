#include <linepick/query/snap.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

// Where more lines than this are within reach, no hand can mean any but the nearest.
constexpr std::size_t most_lines = 48;

std::vector<Segment> nearest_lines(const SpatialIndex& index, Point point,
                                   const SnapOptions& options) {
  std::vector<std::pair<double, SegmentId>> found;  // nearest first
  const auto reach = [&] {
    return found.size() == most_lines ? found.back().first : options.reach;
  };
  index.search_near(point, options.reach, [&](SegmentId id) {
    const std::pair entry{distance_to_segment(index.segments()[id], point), id};
    if (entry.first <= reach() && (!options.accept || options.accept(id))) {
      found.insert(std::ranges::lower_bound(found, entry), entry);
      found.resize(std::min(found.size(), most_lines));
    }
    return reach();
  });

  std::vector<Segment> lines;
  lines.reserve(found.size());
  for (const auto& [away, id] : found) lines.push_back(index.segments()[id]);
  return lines;
}

class Choice {
 public:
  Choice(Point point, double reach) : point_(point), reach_(reach) {}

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

// Dividing by a whole number gives 0.3 where multiplying by 0.1 would give 0.30000000000000004.
double on_grid(double value, double step) {
  const double count = std::round(value / step) + 0.0;
  return step < 1 ? count / std::round(1 / step) : count * step;
}

}  // namespace

double cost_of(const Snap& snap, Point point, double reach) {
  constexpr std::array penalties{0.0, 0.25, 0.5, 2.0, 4.0};
  return distance(snap.point, point) + reach * penalties[static_cast<std::size_t>(snap.kind)];
}

std::optional<Snap> snap(const SpatialIndex& index, Point point, const SnapOptions& options) {
  const std::vector<Segment> lines = nearest_lines(index, point, options);
  Choice choice(point, options.reach);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Segment& line = lines[i];
    for (const End end : {End::a, End::b}) {
      if (options.ends) choice.offer(line.at(end), SnapKind::end);
    }
    if (options.midpoints) choice.offer(midpoint(line.a, line.b), SnapKind::midpoint);
    if (options.lines) choice.offer(nearest_on_segment(line, point), SnapKind::line);
    for (std::size_t j = 0; options.crossings && j < i; ++j) {
      for (const Point place : meeting_points(line, lines[j]))
        choice.offer(place, SnapKind::crossing);
    }
  }
  if (const double step = options.grid_step; step > 0)
    choice.offer({on_grid(point.x, step), on_grid(point.y, step)}, SnapKind::grid);
  return choice.best;
}

std::optional<Snap> snap_along(const SpatialIndex& index, Point from, Point point,
                               const SnapOptions& options) {
  if (from == point) return std::nullopt;
  const Point heading = (point - from) / distance(from, point);
  const Segment ray{from, point + heading * options.reach};

  Choice choice(point, options.reach);
  const auto offer_if_ahead = [&](Point place, SnapKind kind) {
    if (place != from && lies_on(ray, place)) choice.offer(place, kind);
  };
  for (const Segment& line : nearest_lines(index, point, options)) {
    for (const End end : {End::a, End::b}) {
      if (options.ends) offer_if_ahead(line.at(end), SnapKind::end);
    }
    if (options.midpoints) offer_if_ahead(midpoint(line.a, line.b), SnapKind::midpoint);
    if (const auto place = options.lines ? ray_meets(from, point, line) : std::nullopt)
      choice.offer(*place, SnapKind::line);
  }

  if (options.grid_step > 0) {
    const auto axis = std::abs(heading.x) >= std::abs(heading.y) ? &Point::x : &Point::y;
    const double ruled = on_grid(point.*axis, options.grid_step);
    Point place = point + heading * ((ruled - point.*axis) / heading.*axis);
    place.*axis = ruled;
    choice.offer(place, SnapKind::grid);
  }
  return choice.best;
}

}  // namespace linepick::detail
