// The rule that decides which line a click picks, apart from how the nearby segments are found.
//
// Of the lines whose ink (the area that they paint) is within the tolerance, the nearest wins. A
// tie goes to the topmost path, and within one path to the nearest centre line. But if the point is
// on a line that is wider than twice the tolerance, then a line that is painted over it, and is
// thinner than the tolerance, wins instead. docs/picking.md has the details.
#pragma once

#include <algorithm>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/query/pick.hpp>

namespace linepick {

struct PickCandidate {
  SegmentId id = no_segment;
  double distance = 0;
};

// Measures each segment as a straight line. true_lines.cpp has the measure for curves.
struct SegmentMeasure {
  // Returns how far a line can deviate from its segment, as a curve does from its chord.
  static constexpr double sag() { return 0; }
  static double to_ink(const SegmentView& segments, SegmentId id, Point point, double minimum_width,
                       double within) {
    return distance_to_ink_of(segments, id, point, minimum_width, within);
  }
  static double to_centre_line(SegmentId /*id*/, const Segment& segment, Point point) {
    return distance_to_segment(segment, point);
  }
  static bool is_beside(SegmentId /*id*/, const Segment& segment, Point point) {
    return project(segment, point).within_ends();
  }
};

// A search, of the index or of every segment, offers candidates to the rule. The winner is the same
// in whatever order they arrive.
template <class Measure = SegmentMeasure>
class PickRule {
 public:
  PickRule(const SegmentView& segments, const Point& point, const PickOptions& options,
           Measure measure = {})
      : segments_(segments), point_(point), options_(options), measure_(measure) {}

  // The index knows nothing of the minimum width, so a search must reach that much farther.
  double reach_for(double distance) const {
    return distance + options_.minimum_width * (std::numbers::sqrt2 / 2) + measure_.sag();
  }

  // Returns nothing if the ink is farther away than `within`, or `within_ends` rules the line out.
  std::optional<PickCandidate> candidate(SegmentId id, double within) const {
    const Segment& segment = segments_[id];
    const double distance = measure_.to_ink(segments_, id, point_, options_.minimum_width, within);
    if (!(distance <= within)) return std::nullopt;
    if (options_.within_ends && !measure_.is_beside(id, segment, point_)) return std::nullopt;
    return PickCandidate{id, distance};
  }

  bool beats(const PickCandidate& one, const PickCandidate& other) const {
    if (one.distance != other.distance) return one.distance < other.distance;
    if (same_path(segments_[one.id], segments_[other.id])) {
      const double to_one = measure_.to_centre_line(one.id, segments_[one.id], point_);
      const double to_other = measure_.to_centre_line(other.id, segments_[other.id], point_);
      if (to_one != to_other) return to_one < to_other;
    }
    return above(one.id, other.id);
  }

  // `search(reach, offer)` must call `offer` with the id of every segment within reach. `offer`
  // returns the reach for the rest of the search.
  template <class Search>
  std::optional<Hit> winner(const Search& search) const {
    const auto nearest = best(
        search, [](SegmentId) { return true; },
        [&](const PickCandidate& one, const PickCandidate& other) { return beats(one, other); });
    if (!nearest) return std::nullopt;
    if (nearest->distance > 0 || width(nearest->id) <= 2 * options_.tolerance) return hit(*nearest);

    // On broad ink, a fine line that is painted over it stays within reach.
    const auto fine = best(
        search,
        [&](SegmentId id) { return width(id) < options_.tolerance && above(id, nearest->id); },
        [&](const PickCandidate& one, const PickCandidate& other) {
          return one.distance != other.distance ? one.distance < other.distance
                                                : above(one.id, other.id);
        });
    return hit(fine.value_or(*nearest));
  }

  std::optional<Hit> winner_in(const SpatialIndex& index) const {
    return winner([&](double reach, const auto& offer) {
      index.search_near(point_, reach, std::cref(offer));
    });
  }

  // Returns the winner, and then the rest, nearest first.
  std::vector<Hit> all_in(const SpatialIndex& index) const {
    const auto first = winner_in(index);
    if (!first) return {};
    const double reach = reach_for(options_.tolerance);
    std::vector<PickCandidate> others;
    index.search_near(point_, reach, [&](SegmentId id) {
      const auto found = candidate(id, options_.tolerance);
      if (found && id != first->id && is_accepted(id)) others.push_back(*found);
      return reach;
    });
    std::ranges::sort(others, [&](const PickCandidate& one, const PickCandidate& other) {
      return beats(one, other);
    });
    std::vector<Hit> hits{*first};
    for (const PickCandidate& other : others) hits.push_back(hit(other));
    return hits;
  }

  Hit hit(const PickCandidate& found) const {
    return {found.id, found.distance, project(segments_[found.id], point_).t};
  }

 private:
  template <class Search, class Eligible, class Better>
  std::optional<PickCandidate> best(const Search& search, Eligible eligible, Better better) const {
    PickCandidate leader{no_segment, options_.tolerance};
    const auto offer = [&](SegmentId id) {
      const auto found = eligible(id) ? candidate(id, leader.distance) : std::nullopt;
      // The caller's test may be slow, so it is asked only about a line that would take the lead.
      if (found && (leader.id == no_segment || better(*found, leader)) && is_accepted(id))
        leader = *found;
      return reach_for(leader.distance);
    };
    search(reach_for(options_.tolerance), offer);
    if (leader.id == no_segment) return std::nullopt;
    return leader;
  }

  bool is_accepted(SegmentId id) const { return !options_.accept || options_.accept(id); }

  double width(SegmentId id) const {
    return std::max(segments_[id].style.width, options_.minimum_width);
  }

  bool above(SegmentId one, SegmentId other) const {
    return paint_key(segments_[one], one) > paint_key(segments_[other], other);
  }

  const SegmentView& segments_;
  // This is a reference because GCC copies a point in a way that stalls the processor, which makes
  // a pick a fifth slower.
  const Point& point_;
  const PickOptions& options_;
  [[no_unique_address]] Measure measure_;
};

}  // namespace linepick
