// The pick rule, apart from how the segments near the point are found.
#pragma once

#include <linepick/geometry/projection.hpp>
#include <linepick/query/pick.hpp>

namespace linepick::detail {

struct Candidate {
  SegmentId id = no_segment;
  double distance = 0;
};

// The rule itself. It is offered segments by a search, of the index or of everything, and comes to
// the same winner in whatever order they arrive.
class PickRule {
 public:
  PickRule(const SegmentView& segments, Point point, const PickOptions& options)
      : segments_(segments), point_(point), options_(options) {}

  // The index knows nothing of the minimum width, so a search must reach that much farther.
  double reach_for(double distance) const {
    return distance + options_.minimum_width * (std::numbers::sqrt2 / 2);
  }

  std::optional<Candidate> candidate(SegmentId id, double within) const {
    const Segment& segment = segments_[id];
    const double distance = distance_to_ink(segment, point_, options_.minimum_width);
    if (!(distance <= within)) return std::nullopt;
    if (options_.within_ends && !project(segment, point_).within_ends()) return std::nullopt;
    if (options_.accept && !options_.accept(id)) return std::nullopt;
    return Candidate{id, distance};
  }

  bool beats(const Candidate& one, const Candidate& other) const {
    if (one.distance != other.distance) return one.distance < other.distance;
    if (same_path(segments_[one.id], segments_[other.id])) {
      const double to_one = distance_to_segment(segments_[one.id], point_);
      const double to_other = distance_to_segment(segments_[other.id], point_);
      if (to_one != to_other) return to_one < to_other;
    }
    return above(one.id, other.id);
  }

  template <class Search>
  std::optional<Hit> winner(const Search& search) const {
    const auto nearest = best(
        search, [](SegmentId) { return true; },
        [&](const Candidate& one, const Candidate& other) { return beats(one, other); });
    if (!nearest) return std::nullopt;
    if (nearest->distance > 0 || width(nearest->id) <= 2 * options_.tolerance) return hit(*nearest);

    // On broad ink, a fine line that is painted over it stays within reach.
    const auto fine = best(
        search,
        [&](SegmentId id) { return width(id) < options_.tolerance && above(id, nearest->id); },
        [&](const Candidate& one, const Candidate& other) {
          return one.distance != other.distance ? one.distance < other.distance
                                                : above(one.id, other.id);
        });
    return hit(fine.value_or(*nearest));
  }

  Hit hit(const Candidate& found) const {
    return {found.id, found.distance, project(segments_[found.id], point_).t};
  }

 private:
  template <class Search, class Eligible, class Better>
  std::optional<Candidate> best(const Search& search, Eligible eligible, Better better) const {
    Candidate leader{no_segment, options_.tolerance};
    const auto offer = [&](SegmentId id) {
      const auto found = eligible(id) ? candidate(id, leader.distance) : std::nullopt;
      if (found && (leader.id == no_segment || better(*found, leader))) leader = *found;
      return reach_for(leader.distance);
    };
    search(reach_for(options_.tolerance), offer);
    if (leader.id == no_segment) return std::nullopt;
    return leader;
  }

  double width(SegmentId id) const {
    return std::max(segments_[id].style.width, options_.minimum_width);
  }

  bool above(SegmentId one, SegmentId other) const {
    return paint_key(segments_[one], one) > paint_key(segments_[other], other);
  }

  const SegmentView& segments_;
  Point point_;
  const PickOptions& options_;
};

}  // namespace linepick::detail
