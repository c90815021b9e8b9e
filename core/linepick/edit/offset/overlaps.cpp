#include <linepick/edit/offset/overlaps.hpp>

#include <algorithm>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/regions/clipping.hpp>

namespace linepick {

Overlaps::Overlaps(std::span<const Chain* const> chains, double tolerance)
    : chains_(chains), tolerance_(tolerance) {
  for (const Chain* const chain : chains) {
    first_edges_.push_back(edges_.size());
    if (is_closed_outline(*chain)) append_edges(*chain, edges_);
  }
  first_edges_.push_back(edges_.size());
  chords_.reserve(edges_.size());
  for (const CurveSpan& edge : edges_) {
    chords_.push_back({edge.chord.a, edge.chord.b, {.width = 0}});
    largest_sag_ = std::max(largest_sag_, edge.sag);
  }
  index_ = SpatialIndex(chords_);
}

const Region& Overlaps::region_of(std::size_t outline) {
  if (const auto known = regions_.find(outline); known != regions_.end()) return known->second;
  const auto edges = std::span(edges_).subspan(first_edges_[outline],
                                               first_edges_[outline + 1] - first_edges_[outline]);
  return regions_.try_emplace(outline, FilledShape{{edges.begin(), edges.end()}}).first->second;
}

std::optional<Overlap> Overlaps::find_first(std::size_t chain,
                                            const std::function<bool(std::size_t)>& accepts) {
  constexpr std::size_t most_meetings = 16;
  std::map<std::size_t, RegionSides> sides_of;
  const auto has_been_on_both_sides = [&](std::size_t outline, const CurveSpan& span) {
    RegionSides& sides = sides_of[outline];
    add_sides(span, region_of(outline), tolerance_, sides);
    return sides.inside && sides.outside;
  };
  std::optional<Overlap> found;

  for (const Line& line : *chains_[chain]) {
    for (std::uint32_t index = 0; index < line.segment_count() && !found; ++index) {
      const CurveSpan span = line.span(index);
      std::size_t meetings = 0;
      const double reach = span.sag + largest_sag_ + tolerance_;
      index_.search_along(span.chord.a, span.chord.b, reach, [&](SegmentId edge) {
        if (edge >= first_edges_[chain] && edge < first_edges_[chain + 1]) return true;
        const std::vector<Point> points = find_intersections(span, edges_[edge]);
        const double apart = points.empty() ? least_end_distance(span.chord, chords_[edge]) : 0;
        if (apart > reach) return true;

        const auto outline = static_cast<std::size_t>(std::ranges::upper_bound(first_edges_, edge) -
                                                      first_edges_.begin() - 1);
        if (accepts(outline) && has_been_on_both_sides(outline, span))
          found = {outline, points.empty() ? span.chord.a : points.front()};
        return !found && ++meetings < most_meetings;
      });
    }
  }
  return found;
}

}  // namespace linepick
