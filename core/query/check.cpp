#include <linepick/query/check.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

// The part of `line` that runs along `other`.
std::optional<std::pair<Point, Point>> shared_part(const Segment& line, const Segment& other,
                                                   double sameness) {
  double t_from = project(line, other.a).t;
  double t_to = project(line, other.b).t;
  Point from = other.a;
  Point to = other.b;
  if (t_from > t_to) {
    std::swap(t_from, t_to);
    std::swap(from, to);
  }
  const double slop = sameness / length(line);
  if (std::min(t_to, 1.0) - std::max(t_from, 0.0) <= std::min(slop, 0.5)) return std::nullopt;
  if (t_from <= slop) from = line.a;
  if (t_to >= 1 - slop) to = line.b;

  const auto is_on_both = [&](Point point) {
    return std::max(distance_to_segment(line, point), distance_to_segment(other, point)) <=
           sameness;
  };
  if (!is_on_both(from) || !is_on_both(to)) return std::nullopt;
  return std::pair{from, to};
}

// Of two that overlap, the shorter gives way, or else the later. So one of its ends lies on the
// other.
std::optional<Finding> duplicate_of(const Document& document, SegmentId id, double gap) {
  const Drawing& drawing = document.drawing();
  const Segment& line = drawing[id];
  // How far apart two lines may be and still be the same line.
  const double sameness = std::max(4 * rounding_of(line), gap / 1000);
  std::optional<Finding> found;
  const auto look_at = [&](SegmentId other_id) {
    const Segment& other = drawing[other_id];
    if (other_id == id || other.layer != line.layer) return true;
    if (std::pair{length(other), paint_key(line, id)} <
        std::pair{length(line), paint_key(other, other_id)})
      return true;
    if (const auto part = shared_part(line, other, sameness))
      found = {id, other_id, part->first, part->second};
    return !found;
  };
  for (const Point end : {line.a, line.b}) {
    if (!found) document.index().search_box(Box{end, end}.grown(sameness), std::cref(look_at));
  }
  return found;
}

auto ends_of(const Finding& gap) {
  const std::pair from{gap.from.x, gap.from.y};
  const std::pair to{gap.to.x, gap.to.y};
  return std::pair{std::min(from, to), std::max(from, to)};
}

}  // namespace

std::vector<SegmentId> in_spatial_order(const SpatialIndex& index) {
  std::vector<SegmentId> ids;
  ids.reserve(index.size());
  index.search_box(Box::around({}, {}).grown(infinity), [&](SegmentId id) {
    ids.push_back(id);
    return true;
  });
  return ids;
}

double default_gap(const Drawing& drawing) {
  const Unit unit = drawing.properties().unit;
  const double kerf = unit == Unit::none ? 0.1 : convert(0.1, Unit::mm, unit);
  const Point size = visible_bounds(drawing).size();
  return size.x + size.y > 0 ? std::min(kerf, std::max(size.x, size.y) / 100) : kerf;
}

std::vector<Finding> find_duplicates(const Document& document, std::span<const SegmentId> ids,
                                     double gap, const Progress& progress) {
  std::vector<Finding> found;

  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i % 256 == 0) report(progress, i, ids.size());
    if (length(document.drawing()[ids[i]]) == 0) continue;
    if (const auto duplicate = duplicate_of(document, ids[i], gap)) found.push_back(*duplicate);
  }
  std::ranges::sort(
      found, {}, [&](const Finding& one) { return paint_key(document.drawing()[one.id], one.id); });
  return found;
}

bool is_dot(const Drawing& drawing, SegmentId id) {
  if (drawing[id].cap(End::a) == Cap::butt && drawing[id].cap(End::b) == Cap::butt) return false;
  const auto path = drawing.ids_in(path_of(drawing, id));
  return id == path.front() &&
         std::ranges::all_of(path, [&](SegmentId other) { return length(drawing[other]) == 0; });
}

std::vector<Finding> find_zero_length(const Drawing& drawing) {
  std::vector<Finding> found;
  for (const SegmentId id : drawing.visible_ids()) {
    if (length(drawing[id]) == 0) found.push_back({id, no_segment, drawing[id].a, drawing[id].a});
  }
  return found;
}

Findings check(const Document& document, double gap, const Progress& progress) {
  const std::vector<SegmentId> ids = in_spatial_order(document.index());
  Findings found{find_gaps(document, ids, gap, stage(progress, 0, 0.6)),
                 find_duplicates(document, ids, gap, stage(progress, 0.6, 1)),
                 find_zero_length(document.drawing())};

  for (const Finding& one : found.zero_length)
    found.dots += is_dot(document.drawing(), one.id) ? 1U : 0U;

  std::vector<Finding>& gaps = found.gaps;
  std::erase_if(gaps, [&](const Finding& one) {
    return one.size() <= rounding_of(document.drawing()[one.id]);
  });
  std::ranges::stable_sort(gaps, {}, ends_of);
  const auto same = [](const Finding& one, const Finding& other) {
    return ends_of(one) == ends_of(other);
  };
  gaps.erase(std::unique(gaps.begin(), gaps.end(), same), gaps.end());
  return found;
}

}  // namespace linepick::detail
