#include <linepick/geometry/regions/clipping.hpp>

#include <algorithm>

namespace linepick {

std::vector<LinePart> clip_line(std::span<const CurveSpan> line, Regions regions, Keep keep) {
  const PointOnLine start{0, line.front().chord.a};
  const PointOnLine finish{1, line.back().chord.b};
  std::vector<PointOnLine> cuts;
  double tolerance = 0;
  for (const Region* const region : regions) {
    tolerance = std::max(tolerance, region->tolerance());
    for (const CurveSpan& span : line) {
      const bool has_length = span.is_curved() || start.point != finish.point;
      if (has_length) region->add_crossings(span, cuts);
    }
  }
  std::ranges::sort(cuts, {}, &PointOnLine::t);

  // The sample is off centre, because a symmetrical line may just touch the boundary in the middle.
  const auto sample = [&](PointOnLine from, PointOnLine to) {
    return line.front().point_on_line(std::lerp(from.t, to.t, 0.4375));
  };
  // The second test is for a curve that loops back to the same point.
  const auto are_apart = [&](PointOnLine from, PointOnLine to) {
    return distance(from.point, to.point) > tolerance ||
           distance(from.point, sample(from, to)) > tolerance;
  };
  std::vector<LinePart> parts;
  PointOnLine reached = start;
  const auto advance_to = [&](PointOnLine next) {
    const auto holds_sample = [point = sample(reached, next)](const Region* region) {
      return region->contains(point);
    };
    if (std::ranges::all_of(regions, holds_sample) == (keep == Keep::inside)) {
      const bool extends_last_part = !parts.empty() && parts.back().to.t == reached.t;
      if (!extends_last_part) parts.push_back({reached, next});
      parts.back().to = next;
    }
    reached = next;
  };
  for (const PointOnLine cut : cuts) {
    if (are_apart(reached, cut) && are_apart(cut, finish)) advance_to(cut);
  }
  advance_to(finish);
  return parts;
}

std::vector<LinePart> intersect_parts(std::span<const LinePart> some,
                                      std::span<const LinePart> others) {
  std::vector<LinePart> shared;
  while (!some.empty() && !others.empty()) {
    const PointOnLine from =
        std::ranges::max(some.front().from, others.front().from, {}, &PointOnLine::t);
    const PointOnLine to =
        std::ranges::min(some.front().to, others.front().to, {}, &PointOnLine::t);
    // Two regions that share an edge may disagree by rounding on where a line crosses it, which
    // must not leave a sliver.
    if (to.t - from.t > 1e-9) shared.push_back({from, to});
    std::span<const LinePart>& behind = some.front().to.t < others.front().to.t ? some : others;
    behind = behind.subspan(1);
  }
  return shared;
}

std::vector<LinePart> PathClipper::add_line(std::span<const CurveSpan> line) {
  std::vector<LinePart> parts = clip_line(line, regions_, Keep::inside);
  has_cut_anything_ = has_cut_anything_ || !is_whole_line(parts);
  if (!keeps_start_) keeps_start_ = !parts.empty() && parts.front().from.t == 0;
  follows_kept_end_ = kept_end_ == line.front().chord.a;
  kept_end_.reset();
  if (!parts.empty() && parts.back().to.t == 1) kept_end_ = parts.back().to.point;
  return parts;
}

std::vector<LinePart> PathClipper::add_span(const CurveSpan& span) {
  pending_spans_.push_back(span);
  if (!span.ends_at(End::b)) return {};
  std::vector<LinePart> parts = add_line(pending_spans_);
  pending_spans_.clear();
  return parts;
}

void add_sides(const CurveSpan& span, const Region& region, double tolerance, RegionSides& sides) {
  std::vector<PointOnLine> cuts{{span.from}, {span.to}};
  region.add_crossings(span, cuts);
  std::ranges::sort(cuts, {}, &PointOnLine::t);
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const Point point = span.point_on_line((cuts[i - 1].t + cuts[i].t) / 2);
    if (!region.is_near_boundary(point, tolerance))
      (region.contains(point) ? sides.inside : sides.outside) = true;
  }
}

}  // namespace linepick
