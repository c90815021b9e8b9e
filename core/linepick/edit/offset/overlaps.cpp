#include <linepick/edit/offset/overlaps.hpp>

#include <algorithm>

#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {

Overlaps::Overlaps(std::span<const Chain* const> chains, double noise)
    : chains_(chains), noise_(noise) {
  for (const Chain* const chain : chains) {
    first_edges_.push_back(edges_.size());
    if (!chain->front().segment.joined_a) continue;
    for (const Line& piece : *chain) {
      for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
        const CurveSpan& edge = edges_.emplace_back(piece.span(index));
        chords_.push_back({edge.chord.a, edge.chord.b, {0}});
        largest_sag_ = std::max(largest_sag_, edge.sag);
      }
    }
  }
  first_edges_.push_back(edges_.size());
  index_ = SpatialIndex(chords_);
}

const Region& Overlaps::region_of(std::size_t outline) {
  if (const auto known = regions_.find(outline); known != regions_.end()) return known->second;
  const auto edges = std::span(edges_).subspan(first_edges_[outline],
                                               first_edges_[outline + 1] - first_edges_[outline]);
  const Region::Shape shape{{edges.begin(), edges.end()}};
  return regions_.try_emplace(outline, std::span(&shape, 1)).first->second;
}

void Overlaps::note_sides(const CurveSpan& span, std::size_t outline, Sides& sides) {
  const Region& region = region_of(outline);
  std::vector<Place> cuts{{span.from}, {span.to}};
  region.add_crossings(span, cuts);
  std::ranges::sort(cuts, {}, &Place::t);
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const double t = (cuts[i - 1].t + cuts[i].t) / 2;
    const Point point = span.is_curved() ? span.curve->at(t) : span.at(t);
    if (!region.is_near_boundary(point, noise_))
      (region.contains(point) ? sides.inside : sides.outside) = true;
  }
}

std::optional<Overlap> Overlaps::first_for(std::size_t chain,
                                           const std::function<bool(std::size_t)>& counts) {
  constexpr std::size_t most_meetings = 16;
  std::map<std::size_t, Sides> sides_of;
  const auto crosses_by_now = [&](std::size_t outline, const CurveSpan& span) {
    Sides& sides = sides_of[outline];
    note_sides(span, outline, sides);
    return sides.inside && sides.outside;
  };
  std::optional<Overlap> found;

  for (const Line& piece : *chains_[chain]) {
    for (std::uint32_t index = 0; index < piece.segment_count() && !found; ++index) {
      const CurveSpan span = piece.span(index);
      std::size_t meetings = 0;
      const double reach = span.sag + largest_sag_ + noise_;
      index_.search_along(span.chord.a, span.chord.b, reach, [&](SegmentId edge) {
        if (edge >= first_edges_[chain] && edge < first_edges_[chain + 1]) return true;
        const std::vector<Point> points = meeting_points(span, edges_[edge]);
        const double apart = points.empty() ? least_end_distance(span.chord, chords_[edge]) : 0;
        if (apart > reach) return true;

        const auto outline = static_cast<std::size_t>(std::ranges::upper_bound(first_edges_, edge) -
                                                      first_edges_.begin() - 1);
        if (counts(outline) && crosses_by_now(outline, span))
          found = {outline, points.empty() ? span.chord.a : points.front()};
        return !found && ++meetings < most_meetings;
      });
    }
  }
  return found;
}

}  // namespace linepick
