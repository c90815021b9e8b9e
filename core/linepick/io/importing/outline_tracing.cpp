#include <linepick/io/importing/outline_tracing.hpp>

#include <map>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/model/editing/traced_loops.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

constexpr std::size_t most_lines_along_an_edge = 8;

struct LoopEdge {
  SegmentId id;
  Point middle;
  double tolerance;
  std::vector<TracedPart> along{};  // the parts of lines that coincide with it
};

// Sorts by alternating median splits, so that neighbours in the list are neighbours in the plane.
void sort_by_place(std::span<LoopEdge*> edges, bool by_x = true) {
  if (edges.size() < 3) return;
  const std::size_t half = std::bit_ceil(edges.size()) / 2;
  std::ranges::nth_element(
      edges, edges.begin() + static_cast<std::ptrdiff_t>(half), {},
      [by_x](const LoopEdge* edge) { return by_x ? edge->middle.x : edge->middle.y; });
  sort_by_place(edges.first(half), !by_x);
  sort_by_place(edges.subspan(half), !by_x);
}

class OutlineTracer {
 public:
  OutlineTracer(const Drawing& drawing, const ScopeOf& scope_of)
      : drawing_(drawing), scope_of_(scope_of) {
    const std::vector<SegmentId> ids = drawing.objects()->boundary_ids();
    for_each_path(drawing, ids, [&](SegmentIds loop) {
      if (object_of(drawing, loop.front()).content) return;
      const double tolerance = tracing_tolerance(drawing, loop);
      loops_.push_back({edges_.size(), 0});
      for (const SegmentId id : loop) {
        if (starts_line(drawing, id)) edges_.push_back({id, point_on(id, 0.5), tolerance});
      }
      loops_.back().last = edges_.size();
    });
  }

  std::map<ObjectId, std::vector<TracedLoop>> trace() && {
    if (!edges_.empty()) find_lines_along_edges();
    std::map<ObjectId, std::vector<TracedLoop>> traced;
    for (const IndexRange loop : loops_) {
      const auto edges = std::span(edges_).subspan(loop.first, loop.size());
      if (std::ranges::none_of(edges, [](const LoopEdge& edge) { return edge.along.empty(); }))
        traced[membership_of(drawing_, edges.front().id).object].push_back(choose_parts(edges));
    }
    return traced;
  }

 private:
  Point point_on(SegmentId line, double t) const {
    return span_of(drawing_, line).point_on_line(t);
  }

  void find_lines_along_edges() {
    std::vector<LoopEdge*> sorted;
    sorted.reserve(edges_.size());
    for (LoopEdge& edge : edges_) sorted.push_back(&edge);
    sort_by_place(sorted);
    const BoxTree tree(sorted, [](const LoopEdge* edge) {
      return Box{edge->middle, edge->middle}.grown(edge->tolerance);
    });
    std::size_t visits_left = 100'000 + 32 * drawing_.size();
    for (SegmentId id = 0; id < drawing_.id_limit() && visits_left > 0; ++id) {
      if (is_boundary(drawing_, id)) continue;
      const CurveSpan span = span_of(drawing_, id);
      tree.search(span.loose_bounds(), [&](std::size_t index) {
        consider(id, span, *sorted[index]);
        return --visits_left > 0;
      });
    }
  }

  // Notes the part of the segment's line that the edge lies along, if there is one.
  void consider(SegmentId id, const CurveSpan& span, LoopEdge& edge) const {
    const Curve* const own = curve_at(drawing_, edge.id);
    if ((own != nullptr) != span.is_curved() || edge.along.size() == most_lines_along_an_edge ||
        scope_of_(id) != scope_of_(edge.id))
      return;
    const Foot foot = span.nearest(edge.middle);
    if (foot.distance > edge.tolerance) return;
    const SegmentId line = first_segment_of_line(drawing_, id);
    if (!edge.along.empty() && edge.along.back().line == line) return;

    // The edge is taken to be the whole line if it can be, and otherwise a part about its middle.
    const double middle = span.t_at(foot.u);
    double half = 0;
    if (own == nullptr && span.chord.a != span.chord.b) {
      half = length(drawing_[edge.id]) / length(span.chord) / 2;
    } else if (own != nullptr && own->arc() != nullptr && span.curve->arc() != nullptr) {
      half = own->arc()->sweep_degrees / span.curve->arc()->sweep_degrees / 2;
    }
    for (const TracedPart part : {TracedPart{line, 0, 1}, TracedPart{line, 1, 0},
                                  TracedPart{line, middle - half, middle + half},
                                  TracedPart{line, middle + half, middle - half}}) {
      if (coincides(part, edge)) return edge.along.push_back(part);
    }
  }

  bool coincides(const TracedPart& part, const LoopEdge& edge) const {
    const bool is_within_the_line =
        std::min(part.from, part.to) > -1e-6 && std::max(part.from, part.to) < 1 + 1e-6;
    if (!is_within_the_line && !is_a_loop(drawing_, part.line)) return false;
    return std::ranges::all_of(std::array{0.0, 0.3, 1.0}, [&](double t) {
      return distance(point_on(edge.id, t),
                      point_on(part.line, std::lerp(part.from, part.to, t))) <= edge.tolerance;
    });
  }

  // Where paths cover the loop equally, the one that is nearest to it in the file is taken.
  TracedLoop choose_parts(std::span<const LoopEdge> edges) const {
    const auto path_of_part = [this](const TracedPart& part) {
      return first_of_path(drawing_[part.line], part.line);
    };
    std::map<SegmentId, std::int64_t> edges_covered;  // by path
    for (const LoopEdge& edge : edges) {
      for (const TracedPart& part : edge.along) ++edges_covered[path_of_part(part)];
    }
    TracedLoop loop{edges.front().id};
    const ObjectId shape = membership_of(drawing_, loop.boundary).object;
    for (const LoopEdge& edge : edges) {
      loop.outline.push_back(std::ranges::max(edge.along, {}, [&](const TracedPart& part) {
        const SegmentId path = path_of_part(part);
        return std::tuple{membership_of(drawing_, path).object == shape, edges_covered[path],
                          -std::abs(std::int64_t{path} - loop.boundary)};
      }));
    }
    return loop;
  }

  const Drawing& drawing_;
  const ScopeOf& scope_of_;
  std::vector<LoopEdge> edges_;
  std::vector<IndexRange> loops_;  // ranges of `edges_`
};

}  // namespace

void trace_outlines(Drawing& drawing, const ScopeOf& scope_of) {
  if (!has_boundaries(drawing)) return;
  auto traced = OutlineTracer(drawing, scope_of).trace();
  if (traced.empty()) return;
  auto table = std::make_shared<ObjectTable>(*drawing.objects());
  for (auto& [id, loops] : traced) {
    Object shape = (*table)[id];
    shape.traced_from = std::make_shared<const std::vector<TracedLoop>>(std::move(loops));
    table->set(id, std::move(shape));
  }
  drawing.attach(std::shared_ptr<const ObjectTable>(std::move(table)));
}

}  // namespace linepick
