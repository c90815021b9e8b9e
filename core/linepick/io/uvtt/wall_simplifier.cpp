#include <linepick/io/uvtt/wall_simplifier.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::uvtt {
namespace {

// These two are measured in the map's grid squares. A straight segment that is shorter than the
// first may be part of a flattened curve. A wall that ends within the second of another wall makes
// a junction with it.
constexpr double longest_curve_segment = 0.25;
constexpr double junction_tolerance = 0.002;

// The tolerance for a small run, as a fraction of its box's diagonal. It gives a circle 16 sides.
constexpr double relative_deviation = 1.0 / 140;

// A turn of more than about 20 degrees is a corner.
constexpr double cosine_of_a_corner = 0.94;

}  // namespace

// Whether the vertex between two segments may be dropped. In a drawing that was read from a map,
// the straight walls stay as their author drew them, so only true curves are simplified.
bool WallSimplifier::is_smooth_joint(SegmentId before, SegmentId after) const {
  if (!starts_line(drawing_, after)) return true;
  const auto is_part_of_a_curve = [this](SegmentId id) {
    return curve_at(drawing_, id) != nullptr ||
           (!drawing_.setup().is_a_map && length(drawing_[id]) < longest_curve_segment * square_);
  };
  return is_part_of_a_curve(before) && is_part_of_a_curve(after) &&
         dot(span_of(drawing_, before).heading(1), span_of(drawing_, after).heading(0)) >
             cosine_of_a_corner;
}

// For each free end and each corner of a path, finds the nearest segment of another path that it
// touches.
void WallSimplifier::find_junctions() {
  junctions_.emplace();
  const std::vector<SegmentId> ids = drawing_.visible_ids();
  const SpatialIndex index(drawing_.view(), ids);
  const double reach = junction_tolerance * square_ + largest_sag(drawing_);
  for (const SegmentId id : ids) {
    for (const End end : both_ends) {
      const SegmentId next = neighbour(drawing_, id, end);
      // A joint is looked at once, as the end b of the segment before it.
      if (next != no_segment && (end == End::a || is_smooth_joint(id, next))) continue;
      const Point place = drawing_[id].at(end);
      std::pair nearest{reach, no_segment};
      index.search_near(place, reach, [&](SegmentId other) {
        if (other != id && !same_path(drawing_[other], drawing_[id]))
          nearest = std::min(nearest, {distance_to_segment(drawing_[other], place), other});
        return nearest.first;  // which narrows the search
      });
      if (nearest.second != no_segment) junctions_->emplace(nearest.second, place);
    }
  }
}

// The run's first vertex is not appended, since it is the path's start or the previous run's end.
void WallSimplifier::append_simplified(std::span<const Vertex> run,
                                       std::vector<Vertex>& vertices) const {
  Box bounds;
  for (const Vertex& vertex : run) bounds.include(vertex.point);
  const double allowed =
      std::min(max_deviation * square_, relative_deviation * length(bounds.size()));

  const std::size_t last = run.size() - 1;
  // Returns which vertex of the run is nearest to the fraction `number / sides` of the way along
  // it, counting by vertices.
  const auto index_of = [&](std::size_t number, std::size_t sides) {
    return (2 * number * last + sides) / (2 * sides);
  };
  const auto stays_near = [&](std::size_t sides) {
    for (std::size_t side = 0; side < sides; ++side) {
      const auto part =
          run.subspan(index_of(side, sides), index_of(side + 1, sides) - index_of(side, sides) + 1);
      const Segment chord{part.front().point, part.back().point};
      if (std::ranges::any_of(part, [&](const Vertex& vertex) {
            return distance_to_segment(chord, vertex.point) > allowed;
          }))
        return false;
    }
    return true;
  };
  // The count grows by 3% at a time, so that a long run takes O(log n) tries and not O(n).
  std::size_t sides = 1;
  while (sides < last && !stays_near(sides)) sides = std::min(sides + 1 + sides / 32, last);
  for (std::size_t side = 1; side <= sides; ++side) vertices.push_back(run[index_of(side, sides)]);
}

std::vector<WallSimplifier::Vertex> WallSimplifier::simplify(std::span<const SegmentId> path) {
  std::vector<Vertex> vertices;
  std::vector<Vertex> run{{0, drawing_[path.front()].a}};
  const auto end_run = [&] {
    if (run.size() > 1) append_simplified(run, vertices);
    run.erase(run.begin(), run.end() - 1);
  };
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Segment& line = drawing_[path[i]];
    const bool continues = i + 1 < path.size() && is_smooth_joint(path[i], path[i + 1]);
    bool has_a_junction_at_its_end = false;
    // Where another wall ends on a curve, the curve must keep a vertex, or a gap would open. So the
    // run is ended at each such junction. A straight wall by itself is not simplified, and needs
    // none.
    if (continues || run.size() > 1) {
      if (!junctions_) find_junctions();
      std::vector<Point> places;
      for (auto [one, end] = junctions_->equal_range(path[i]); one != end; ++one)
        places.push_back(one->second);
      std::ranges::sort(places, {}, [&](Point place) { return project(line, place).t; });
      for (const Point place : places) {
        if (place == line.b) {
          has_a_junction_at_its_end = true;
          continue;
        }
        if (place != run.back().point) run.push_back({i, place});
        end_run();
      }
    }
    run.push_back({i + 1, line.b});
    if (!continues || has_a_junction_at_its_end) end_run();
  }
  return vertices;
}

}  // namespace linepick::uvtt
