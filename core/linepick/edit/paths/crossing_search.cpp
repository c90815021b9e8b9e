#include <linepick/edit/paths/crossing_search.hpp>

#include <algorithm>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {
namespace {

// A search that visits at least this many segments counts as busy.
constexpr std::size_t many_visits = 64;
// Callers ignore the segment itself and its two neighbours in its path. Of any four segments that
// meet it at a point, at least one therefore counts.
constexpr std::size_t witnesses_needed = 4;

bool is_a_spoke(const Drawing& drawing, SegmentId id, Point vertex) {
  return (drawing[id].a == vertex) != (drawing[id].b == vertex) && curve_at(drawing, id) == nullptr;
}

}  // namespace

std::optional<CrossingSearch::BusyVertex> CrossingSearch::build_busy_vertex(Point vertex) const {
  const Drawing& drawing = document_.drawing();
  std::vector<std::pair<std::pair<double, double>, SegmentId>> by_far_end;
  Box bounds{vertex, vertex};
  document_.index().search_box({vertex, vertex}, [&](SegmentId id) {
    if (!is_a_spoke(drawing, id, vertex)) return true;
    const Point far_end = drawing[id].a == vertex ? drawing[id].b : drawing[id].a;
    by_far_end.push_back({{far_end.x, far_end.y}, id});
    bounds.include(far_end);
    return true;
  });

  std::vector<SegmentId> others;
  const bool are_few =
      document_.index().search_box(bounds.grown(largest_sag(drawing)), [&](SegmentId id) {
        if (!is_a_spoke(drawing, id, vertex)) others.push_back(id);
        return others.size() < many_visits * by_far_end.size();
      });
  if (!are_few) return std::nullopt;

  // Identical copies meet any segment at the same points, so only a few of each are kept.
  std::ranges::sort(by_far_end);
  std::vector<SegmentId> spokes;
  for (std::size_t i = 0; i < by_far_end.size(); ++i) {
    if (i < witnesses_needed || by_far_end[i - witnesses_needed].first != by_far_end[i].first)
      spokes.push_back(by_far_end[i].second);
  }
  const auto witnesses = std::span(spokes).first(std::min(spokes.size(), witnesses_needed));
  const double rounding = 4 * rounding_error_of(Segment{bounds.min, bounds.max}) +
                          4 * rounding_error_of(Segment{vertex, vertex});
  return BusyVertex{{drawing, vertex, rounding, spokes},
                    {witnesses.begin(), witnesses.end()},
                    {drawing.view(), others}};
}

void CrossingSearch::search(SegmentId id, Interval part,
                            const std::function<bool(SegmentId)>& visit) {
  const Drawing& drawing = document_.drawing();
  const Segment& line = drawing[id];
  const BusyVertex* busy = nullptr;
  for (const End end : both_ends) {
    const Point vertex = line.at(end);
    const auto known = busy_vertices_.find({vertex.x, vertex.y});
    if (known == busy_vertices_.end() || !known->second || !is_a_spoke(drawing, id, vertex))
      continue;
    busy = &*known->second;
    if (!std::ranges::all_of(busy->witnesses, std::cref(visit)) ||
        !busy->spokes.search_towards(line.at(opposite(end)), visit))
      return;
    break;
  }

  std::size_t visits = 0;
  Ends<std::size_t> spoke_counts{};
  const auto count_and_visit = [&](SegmentId other) {
    ++visits;
    for (const End end : both_ends)
      spoke_counts[end] += is_a_spoke(drawing, other, line.at(end)) ? 1U : 0U;
    return visit(other);
  };
  const SpatialIndex& index = busy != nullptr ? busy->others : document_.index();
  index.search_along(lerp(line.a, line.b, part.from), lerp(line.a, line.b, part.to),
                     span_of(drawing, id).sag + largest_sag(drawing), std::cref(count_and_visit));
  if (visits < many_visits) return;

  has_been_busy_ = true;
  const End busier = spoke_counts.a >= spoke_counts.b ? End::a : End::b;
  const Point vertex = line.at(busier);
  const std::pair key{vertex.x, vertex.y};
  const bool found_mostly_spokes = 2 * spoke_counts[busier] > visits;
  if (busy == nullptr && found_mostly_spokes && !busy_vertices_.contains(key))
    busy_vertices_.emplace(key, build_busy_vertex(vertex));
}

}  // namespace linepick
