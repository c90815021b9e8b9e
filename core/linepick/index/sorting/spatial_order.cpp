#include <linepick/index/sorting/spatial_order.hpp>

#include <linepick/geometry/ink/ink_in_view.hpp>

namespace linepick::detail {
namespace {

// A segment is long if it exceeds this many times the typical spacing. For comparison, a leaf of 16
// segments is about four spacings wide.
constexpr double long_line_spacings = 12;

// Where the segments lie. It is judged from percentiles of a sample, so that a distant outlier
// changes nothing.
struct Distribution {
  Box middle;  // from the 5th to the 95th percentile on each axis
  Point median;
  double side = 0;  // the longer side of `middle`
};

Distribution sample_distribution(const SegmentView& segments, std::span<const SegmentId> ids) {
  constexpr std::size_t sample_size = 256;
  std::vector<double> xs;
  std::vector<double> ys;
  for (std::size_t i = 0; i < ids.size(); i += ids.size() / sample_size + 1) {
    const Point middle = midpoint(segments[ids[i]].a, segments[ids[i]].b);
    xs.push_back(middle.x);
    ys.push_back(middle.y);
  }
  std::ranges::sort(xs);
  std::ranges::sort(ys);

  const auto at_percent = [&](std::size_t percent) {
    const std::size_t rank = (xs.size() - 1) * percent / 100;
    return Point{xs[rank], ys[rank]};
  };
  const Box middle{at_percent(5), at_percent(95)};
  return {middle, at_percent(50), std::max(middle.size().x, middle.size().y)};
}

}  // namespace

SortedSegments::SortedSegments(const SegmentView& segments, std::span<const SegmentId> ids) {
  const Distribution distribution = sample_distribution(segments, ids);
  origin = distribution.median;
  main_area = Box{distribution.middle.min - origin, distribution.middle.max - origin}.grown(
      distribution.side / 8);
  spacing = distribution.side / std::sqrt(static_cast<double>(ids.size()));
  const HilbertCurve curve(distribution.middle.grown(distribution.side));
  const double long_squared = std::pow(long_line_spacings * spacing, 2);
  // Reserving both in full is cheap, since untouched pages take no memory.
  short_lines.reserve(ids.size());
  long_lines.reserve(ids.size());
  for (const SegmentId id : ids) {
    const Segment& segment = segments[id];
    const Point along = segment.b - segment.a;
    if (dot(along, along) > long_squared) {
      long_lines.emplace_back(Capsule::around(segment, reach_of(segments, id), origin), id);
    } else {
      short_lines.push_back({curve.key(midpoint(segment.a, segment.b)), id});
      has_short_mitres |= may_be_mitred(segments, segment);
    }
  }
  sort_along_curve(short_lines, segments);
}

std::vector<SegmentId> in_spatial_order(const SegmentView& segments,
                                        std::span<const SegmentId> ids) {
  if (ids.empty()) return {};
  SortedSegments sorted(segments, ids);
  group_by_ends(sorted.long_lines, /*group_size=*/2);
  std::vector<SegmentId> order;
  order.reserve(ids.size());
  for (const LongLine& line : sorted.long_lines) order.push_back(line.id);
  for (const KeyedId& item : sorted.short_lines) order.push_back(item.id);
  return order;
}

}  // namespace linepick::detail
