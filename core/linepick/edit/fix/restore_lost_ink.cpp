#include <algorithm>

#include <linepick/edit/fix/rounds.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {

std::vector<Interval> uncovered_parts(const Segment& line, const SpatialIndex& index,
                                      double reach) {
  std::vector<Interval> covered;
  const bool in_parts = index.search_along(line.a, line.b, reach, [&](SegmentId id) {
    const Segment& other = index.segments()[id];
    if (!same_pen(line, other) || breadth(other) < breadth(line)) return true;
    if (const auto part = part_within(line, other, reach)) covered.push_back(*part);
    return !is_all_within(line, other, reach);
  });
  if (!in_parts) return {};
  std::ranges::sort(covered, {}, &Interval::from);
  covered.push_back({1, 1});
  std::vector<Interval> uncovered;
  double reached = 0;
  for (const Interval part : covered) {
    if ((part.from - reached) * length(line) > 1e-6 * std::min(reach, length(line)))
      uncovered.push_back({reached, part.from});
    reached = std::max(reached, part.to);
  }
  return uncovered;
}

void restore_lost_ink(WorkingCopy& work, double allowance, Cuts& cuts, const Progress& progress) {
  const Drawing& now = work.drawing();
  const auto order = work.original().paint_order();
  // Two lines that lost the same ink both bring it back, and the next round drops one.
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i % 1024 == 0) report(progress, i, order.size());
    const SegmentId id = order[i];
    Segment line = work.original()[id];
    const double reach = allowance * (1 + 1e-7) + 8 * rounding_of(line);
    if (length(line) == 0 || (now.contains(id) && breadth(now[id]) >= breadth(line) &&
                              is_all_within(line, now[id], reach)))
      continue;
    line.joined_a = line.joined_b = false;
    for (const auto [from, to] : uncovered_parts(line, work.document().index(), reach)) {
      Segment piece = line;
      piece.a = lerp(line.a, line.b, from);
      piece.b = lerp(line.a, line.b, to);
      if (piece.a == piece.b) continue;
      for (const Point end : {piece.a, piece.b}) cuts.emplace(end.x, end.y);
      work.bring_back(id, piece);
    }
  }
}

}  // namespace linepick::detail
