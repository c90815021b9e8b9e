#include <linepick/edit/offset/offsetting.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <linepick/edit/offset/path_offset.hpp>
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/geometry/regions/rings.hpp>
#include <linepick/geometry/simplify.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {
namespace {

// A chain as the straight lines and circular arcs that an offset works on.
class OffsetInput {
 public:
  // Details smaller than `tolerance` are removed, because an offset by `offset_distance` would
  // magnify them: a tiny line into a spike, and a ragged polyline into a mass of loops.
  OffsetInput(const Chain& chain, Unit unit, double tolerance, double offset_distance) {
    edges.reserve(chain.size());
    source_lines.reserve(chain.size());
    Point reached = chain.front().segment.a;
    double whole_length = 0;
    for (std::size_t index = 0; index < chain.size(); ++index) {
      const Line& line = chain[index];
      const Point end = line.segment.b;
      const bool is_tiny = (line.curve ? line.curve->size() : length(line.segment)) <= tolerance;
      if (is_tiny && distance(reached, end) <= tolerance) continue;
      if (line.curve && !is_tiny) {
        add_curve(*line.curve, unit);
      } else {
        edges.push_back({is_tiny ? reached : line.segment.a, end});
      }
      whole_length += distance(std::exchange(reached, end), end);
      source_lines.resize(edges.size(), index);
    }
    // A polyline is ragged if it has very many edges, which are on average far shorter than the
    // offset.
    constexpr std::size_t many = 1000;
    if (edges.size() > many &&
        whole_length / static_cast<double>(edges.size()) < offset_distance / 20)
      simplify_straight_runs(tolerance);
  }

  std::vector<LineOrArc> edges;
  std::vector<std::size_t> source_lines;  // for each edge, the index of its line in the chain
  double deviation = 0;                   // the farthest that fitted arcs may be from their curve

 private:
  // A spline that was meant as an arc is replaced by that arc before it is fitted.
  void add_curve(const TessellatedCurve& curve, Unit unit) {
    const auto arc = find_intended_arc(curve);
    const bool is_a_round_spline = arc && curve.arc() == nullptr;
    const double tolerance = chord_tolerance(curve, unit) / 10;
    if (!arc || !arc->is_circular()) deviation = std::max(deviation, tolerance);
    std::ranges::copy(is_a_round_spline ? fit_lines_and_arcs(curve_of(*arc), tolerance)
                                        : fit_lines_and_arcs(curve, tolerance),
                      std::back_inserter(edges));
  }

  // Applies the Douglas-Peucker algorithm to each run of straight edges, in place.
  void simplify_straight_runs(double tolerance) {
    std::size_t kept = 0;
    for (std::size_t first = 0; first < edges.size();) {
      std::vector<Point> vertices{edges[first].from, edges[first].to};
      for (std::size_t i = first + 1;
           i < edges.size() && edges[first].is_straight() && edges[i].is_straight(); ++i)
        vertices.push_back(edges[i].to);
      const std::vector<bool> stays = douglas_peucker(vertices, tolerance);
      for (std::size_t i = 0; i + 1 < vertices.size(); ++i, ++first) {
        if (stays[i]) {
          edges[kept] = edges[first];
          source_lines[kept++] = source_lines[first];
        }
        edges[kept - 1].to = vertices[i + 1];
      }
    }
    edges.resize(kept);
    source_lines.resize(kept);
  }
};

// Returns a line with this geometry, and the id and style of `source`.
Line build_offset_line(const LineOrArc& shape, Line source, Unit unit) {
  if (source.stroke.is_tapered()) {
    const auto width_beside = [&](Point point) {
      return source.width_at(std::clamp(project(source.segment, point).t, 0.0, 1.0));
    };
    source.set_widths({width_beside(shape.from), width_beside(shape.to)});
  }
  source.curve = nullptr;
  source.segment.joined_a = source.segment.joined_b = true;
  if (!shape.is_straight()) return with_shape(std::move(source), shape.to_curve(), unit);
  // Adding zero turns -0 into 0, so that no file gets a "-0".
  return with_ends(std::move(source), shape.from + Point{}, shape.to + Point{}, unit);
}

}  // namespace

std::optional<std::vector<Chain>> Offsetter::offset(const ConnectedPaths& outline,
                                                    double distance) {
  const OffsetInput input(outline.chain, properties_.unit,
                          std::min(tolerance, std::abs(distance) / 10), std::abs(distance));
  if (input.edges.empty()) return std::nullopt;
  const bool closed = outline.is_closed();
  // `offset_lines_and_arcs` offsets to the left, as seen with y up. That is the outside of an
  // outline with a negative area.
  const bool goes_left = closed ? signed_area(input.edges) < 0 : properties_.y_up;
  // The tolerance is usually 0.003 mm, which makes this a square millimetre.
  const double small_loop_area = std::pow(tolerance / 0.003, 2);
  const auto paths = offset_lines_and_arcs(input.edges, closed, goes_left ? distance : -distance,
                                           corner_, small_loop_area);

  const Point place = outline.chain.front().segment.a;
  if (!paths) {
    result_.self_crossing.add(place);
    return std::nullopt;
  }
  if (paths->empty()) result_.vanished.add(place);
  if (paths->size() > 1) result_.split.add(place);
  if (closed && !paths->empty()) ++(distance > 0 ? result_.grown : result_.shrunk);
  result_.deviation = std::max(result_.deviation, input.deviation);

  std::vector<Chain> chains;
  std::vector<bool> is_id_taken(outline.chain.size());
  for (const OffsetPath& path : *paths) {
    Chain& chain = chains.emplace_back();
    chain.reserve(path.edges.size());
    for (const OffsetEdge& edge : path.edges) {
      const std::size_t source = input.source_lines[edge.source];
      chain.push_back(build_offset_line(edge.shape, outline.chain[source], properties_.unit));
      const bool keeps_id = edge.role == OffsetEdge::Role::parallel && !is_id_taken[source];
      if (keeps_id) is_id_taken[source] = true;
      if (!keeps_id) chain.back().id = no_segment;
    }
    chain.front().segment.joined_a = chain.back().segment.joined_b = path.closed;
  }
  return chains;
}

OffsetResult Offsetter::finish() && {
  result_.edit = std::move(edit).finish();
  return std::move(result_);
}

OffsetResult offset_paths(const Drawing& drawing, std::span<const SegmentId> ids, double distance,
                          Join corner) {
  Offsetter offsetter(drawing, corner, "Offset");
  for (const ConnectedPaths& outline : connected_paths_of(drawing, lines_among(drawing, ids))) {
    const Line& first = outline.chain.front();
    for (Chain& chain : offsetter.offset(outline, distance).value_or(std::vector<Chain>{})) {
      for (Line& line : chain)
        line.id = offsetter.edit.take_id_for_copy(line.id != no_segment ? line.id : first.id);
      offsetter.edit.put_on_top(first.segment.layer, std::move(chain));
    }
  }
  return std::move(offsetter).finish();
}

}  // namespace linepick
