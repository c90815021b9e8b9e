#include <linepick/geometry/ink/dashes.hpp>

#include <numeric>
#include <utility>

namespace linepick {
namespace {

// Returns the cap for one end of a dash, at this t of the piece.
EndShape capped_at(const ShapedSegment& piece, double t, End end) {
  const Segment& segment = piece.segment;
  const Point ahead = (segment.b - segment.a) / length(segment);
  EndEdge end_edge{ahead, segment.style.width / 2};
  if (piece.end_shapes) {
    const auto& [at_a, at_b] = piece.end_shapes->ends;
    const Point heading = lerp(-at_a.end_edge.outwards, at_b.end_edge.outwards, t);
    end_edge = {dot(heading, ahead) > 0 ? heading / length(heading) : ahead,
                std::lerp(at_a.end_edge.half_width, at_b.end_edge.half_width, t)};
  }
  if (end == End::a) end_edge.outwards = -end_edge.outwards;
  return {end_edge, end_kind_of(segment.style.cap)};
}

// Returns the dash that covers this range of the piece. An end at which the dash `continues` on to
// the next line keeps the piece's joint, and any other gets a cap.
ShapedSegment dash_of(const ShapedSegment& piece, Interval part, Ends<bool> continues) {
  const Segment& segment = piece.segment;
  ShapedSegment dash = piece;
  dash.segment.a = lerp(segment.a, segment.b, part.from);
  dash.segment.b = lerp(segment.a, segment.b, part.to);
  dash.segment.joined_a = continues.a;
  dash.segment.joined_b = continues.b;
  // A dot has no direction of its own, so one that is not round needs end shapes to orient it.
  const bool is_a_flat_dot = part.from == part.to && segment.style.cap != Cap::round;
  if (!piece.end_shapes && !is_a_flat_dot) return dash;
  if (!dash.end_shapes) dash.end_shapes.emplace();
  if (!continues.a) dash.end_shapes->ends.a = capped_at(piece, part.from, End::a);
  if (!continues.b) dash.end_shapes->ends.b = capped_at(piece, part.to, End::b);
  return dash;
}

}  // namespace

SharedDashes Dashes::of(std::vector<double> lengths, double offset) {
  if (std::ranges::any_of(lengths, [](double length) { return !(length >= 0); })) return nullptr;
  if (lengths.size() % 2 == 1) {
    const std::vector<double> again = lengths;
    lengths.insert(lengths.end(), again.begin(), again.end());
  }
  // Dashes with no gap between them are merged, including the last and the first.
  std::vector<double> merged;
  double dash = 0;
  double shortest_gap = infinity;
  for (std::size_t i = 1; i < lengths.size(); i += 2)
    shortest_gap = lengths[i] > 0 ? std::min(shortest_gap, lengths[i]) : shortest_gap;
  for (std::size_t i = 0; i < lengths.size(); i += 2) {
    dash += lengths[i] > longest_dot * shortest_gap ? lengths[i] : 0;
    if (lengths[i + 1] > 0) merged.insert(merged.end(), {std::exchange(dash, 0), lengths[i + 1]});
  }
  if (merged.empty()) return nullptr;
  merged.front() += dash;
  Dashes dashes(std::move(merged), offset + dash);
  if (!std::isnormal(dashes.period()) || !std::isfinite(offset)) return nullptr;
  return std::make_shared<const Dashes>(std::move(dashes));
}

Dashes::Dashes(std::vector<double> lengths, double offset)
    : lengths_(std::move(lengths)), offset_(offset), starts_(lengths_.size() + 1) {
  std::inclusive_scan(lengths_.begin(), lengths_.end(), starts_.begin() + 1);
  for (std::size_t i = 0; i < lengths_.size(); i += 2) {
    inked_ += lengths_[i];
    longest_gap_ = std::max(longest_gap_, lengths_[i + 1]);
    shortest_gap_ = std::min(shortest_gap_, lengths_[i + 1]);
  }
}

double Dashes::inked_fraction(double caps) const {
  return std::min(inked_ / period() + caps / pitch(), 1.0);
}

SharedDashes Dashes::scaled(double factor) const {
  std::vector<double> lengths = lengths_;
  for (double& length : lengths) length *= factor;
  return of(std::move(lengths), offset_ * factor);
}

Interval Dashes::with_rounding(double distance) const {
  const double rounding = 1e-12 * (distance + period());
  return {distance - rounding, distance + rounding};
}

bool Dashes::is_on(double distance, End side) const {
  const Interval here = with_rounding(distance);
  bool found = false;
  for_each_dash(here, [&](Interval dash) {
    found = found || (side == End::a ? dash.from < here.from : dash.to > here.to);
  });
  return found;
}

void Dashes::for_each_part(Interval distances, bool is_joined_at_b, Interval wanted,
                           const std::function<void(const DashPart&)>& visit) const {
  const Interval at_a = with_rounding(distances.from);
  const Interval at_b = with_rounding(distances.to);
  const auto share_at = [&](double distance) {
    if (distance <= at_a.to) return 0.0;
    return distance >= at_b.from ? 1
                                 : (distance - distances.from) / (distances.to - distances.from);
  };
  const Interval searched{with_rounding(std::lerp(distances.from, distances.to, wanted.from)).from,
                          with_rounding(std::lerp(distances.from, distances.to, wanted.to)).to};
  for_each_dash(searched, [&](Interval dash) {
    const bool is_a_dot = dash.from == dash.to;
    const bool starts_at_b = dash.from >= at_b.from;
    const bool ends_at_a = dash.to <= at_a.to;
    // A dash that only touches an end is skipped, and so is a dot that the next line will draw.
    if (is_a_dot ? is_joined_at_b && starts_at_b : starts_at_b || ends_at_a) return;
    const Interval shares{share_at(dash.from), share_at(dash.to)};
    visit({shares, {!is_a_dot && shares.from == 0, !is_a_dot && shares.to == 1}});
  });
}

void Dashes::for_each_dash(Interval distances, const std::function<void(Interval)>& visit) const {
  const double phase = std::fmod(offset_, period());
  // This starts one repeat early, because that repeat's last dash may end exactly where the range
  // begins. The count allows for that one, and for a part of one at each end of the range.
  const double first_repeat = std::floor((distances.from + phase) / period()) - 1;
  const double repeats = (distances.to - distances.from) / period() + 3;
  for (double repeat = 0; repeat < repeats; ++repeat) {
    const double start = (first_repeat + repeat) * period() - phase;
    const auto next = std::ranges::partition_point(
        starts_, [&](double place) { return start + place < distances.from; });
    // Dashes have the even indices.
    const std::size_t first_dash = static_cast<std::size_t>(next - starts_.begin()) / 2 * 2;
    for (std::size_t i = first_dash; i < lengths_.size(); i += 2) {
      if (start + starts_[i] > distances.to) return;
      visit({start + starts_[i], start + starts_[i + 1]});
    }
  }
}

PathRange PathRange::part(Interval shares) const {
  const auto [from, to] = distances;
  PathRange inner{{std::lerp(from, to, shares.from), std::lerp(from, to, shares.to)}};
  if (shares.from == 0) inner.continues_at.a = continues_at.a;
  if (shares.to == 1) inner.continues_at.b = continues_at.b;
  return inner;
}

void cut_into_dashes(const ShapedSegment& piece, const Dashes& dashes, const PathRange& path_range,
                     Interval wanted, const std::function<void(const ShapedSegment&)>& visit) {
  const Segment& segment = piece.segment;
  const Interval whole = path_range.distances;
  if (segment.a == segment.b || whole.from == whole.to) {
    if (dashes.is_on(whole.from, End::b)) visit(piece);
    return;
  }
  const auto continues = [&](End end) {
    return segment.joined(end) && dashes.is_on(path_range.continues_at[end], end);
  };
  dashes.for_each_part(whole, segment.joined_b, wanted, [&](const DashPart& part) {
    visit(dash_of(piece, part.shares,
                  {part.reaches.a && continues(End::a), part.reaches.b && continues(End::b)}));
  });
}

}  // namespace linepick
