#include <linepick/edit/paths/cutting.hpp>

#include <algorithm>
#include <utility>

#include <linepick/edit/paths/crossing_search.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// A place along a path, at which it may be cut.
struct PathPlace {
  std::size_t index = 0;  // of the line, in the path
  double t = 0;
  Point point{};
  bool separates = true;  // false for the path's own start and finish, which keep their joints

  bool before(const PathPlace& other) const {
    return std::pair{index, t} < std::pair{other.index, other.t};
  }
};

SegmentId last_id_in(const Chain& chain) {
  const auto last = std::find_if(chain.rbegin(), chain.rend(),
                                 [](const Line& line) { return line.id != no_segment; });
  return last != chain.rend() ? last->id : no_segment;
}

// Views a path as a list of whole lines, finds the crossings along it, and extracts its sections.
class PathCutter {
 public:
  PathCutter(const Drawing& drawing, IndexRange range)
      : drawing_(drawing), ids_(drawing.ids_in(range)) {
    if (drawing.curves() == nullptr) return;
    std::ranges::copy_if(ids_, std::back_inserter(first_chords_),
                         [&](SegmentId id) { return starts_line(drawing, id); });
    ids_ = first_chords_;
  }
  PathCutter(const PathCutter&) = delete;
  PathCutter& operator=(const PathCutter&) = delete;

  std::size_t size() const { return ids_.size(); }
  SegmentId id(std::size_t index) const { return ids_[index]; }
  Line line(std::size_t index) const { return extract_line(drawing_, ids_[index]); }
  // Returns the index of the line that this segment is, or is a chord of.
  std::size_t index_of(SegmentId id) const {
    const auto order = [this](SegmentId other) { return paint_key(drawing_[other], other); };
    return static_cast<std::size_t>(std::ranges::upper_bound(ids_, order(id), {}, order) -
                                    ids_.begin()) -
           1;
  }
  bool closed() const { return drawing_[ids_.front()].joined_a; }
  PathPlace start() const { return {0, 0, drawing_[ids_.front()].a, false}; }
  PathPlace finish() const { return {size() - 1, 1, line(size() - 1).segment.b, false}; }

  // Returns the place of a point that lies on this span of line `index`. A point within rounding of
  // an end of the span snaps to that end.
  static PathPlace cut_at(std::size_t index, const CurveSpan& span, Point point) {
    if (distance(point, span.chord.a) <= rounding_error_of(span))
      return {index, span.from, span.chord.a};
    if (distance(point, span.chord.b) <= rounding_error_of(span))
      return {index, span.to, span.chord.b};
    return {index, span.t_at(span.nearest(point).u), point};
  }

  // Returns the crossings of one line, in order along it. On a straight line, `part` limits the
  // search to that range of t. If a crossing is found exactly at `stop_at`, the search ends early.
  std::vector<PathPlace> crossings(std::size_t index, CrossingSearch& finder, Interval part = {},
                                   std::optional<double> stop_at = {}) const {
    std::vector<PathPlace> cuts;
    double rounding = 0;
    for (const SegmentId id : segments_of_line(drawing_, ids_[index])) {
      const CurveSpan span = span_of(drawing_, id);
      rounding = std::max(rounding, rounding_error_of(span));
      finder.search(id, part, [&](SegmentId other) {
        if (other == id || length(drawing_[other]) == 0) return true;
        for (const Point point : find_intersections(span, span_of(drawing_, other))) {
          const PathPlace cut = cut_at(index, span, point);
          const bool is_in_part = span.is_curved() || (part.from <= cut.t && cut.t <= part.to);
          if (!is_in_part || is_a_joint(id, other, point)) continue;
          cuts.push_back(cut);
          if (cut.t == stop_at) return false;
        }
        return true;
      });
    }
    std::ranges::sort(
        cuts, {}, [](const PathPlace& cut) { return std::tuple{cut.t, cut.point.x, cut.point.y}; });
    // Two crossings at one point are distinct if the curve loops away between them.
    const auto same = [&](const PathPlace& one, const PathPlace& other) {
      return distance(one.point, other.point) <= rounding &&
             distance(one.point, line(index).at((one.t + other.t) / 2)) <= 16 * rounding;
    };
    cuts.erase(std::unique(cuts.begin(), cuts.end(), same), cuts.end());
    return cuts;
  }

  // Returns the first crossing at or after the place or, going backwards, at or before it. The
  // search wraps round a closed path.
  std::optional<PathPlace> next_crossing(const PathPlace& place, bool forwards,
                                         CrossingSearch& finder) const {
    const std::size_t to_the_end = forwards ? size() - 1 - place.index : place.index;
    for (std::size_t step = 0; step <= (closed() ? size() : to_the_end); ++step) {
      const std::size_t index = (place.index + (forwards ? step : size() - step)) % size();
      const double t = step == 0 ? place.t : (forwards ? 0 : 1);
      if (const auto cut = next_on_line(index, t, forwards, finder)) return cut;
    }
    return std::nullopt;
  }

  // Appends the section between two places, of which `from` must come first.
  void append(Chain& chain, const PathPlace& from, const PathPlace& to) const {
    const std::size_t first = chain.size();
    for (std::size_t index = from.index; index <= to.index; ++index) {
      const Line whole = line(index);
      const PointOnLine first_place =
          index == from.index ? PointOnLine{from.t, from.point} : PointOnLine{0, whole.segment.a};
      const PointOnLine last_place =
          index == to.index ? PointOnLine{to.t, to.point} : PointOnLine{1, whole.segment.b};
      if (whole.curve && first_place.t >= last_place.t) continue;
      Line part = part_between(whole, first_place, last_place, drawing_.properties().unit);
      if (whole.has_length() && !part.has_length()) continue;
      // The chain may already hold an earlier part of this line, which keeps the id.
      // A crossing that is just off the line's start leaves such a part even at t = 0.
      if (index == from.index && !chain.empty() && (from.t > 0 || last_id_in(chain) == part.id))
        part.id = no_segment;
      chain.push_back(part);
    }
    if (chain.size() == first) return;
    if (from.separates) chain[first].segment.joined_a = false;
    if (to.separates) chain.back().segment.joined_b = false;
  }

  Chain between(const PathPlace& from, const PathPlace& to) const {
    Chain chain;
    append(chain, from, to);
    return chain;
  }

  Chain all_but(const PathPlace& from, const PathPlace& to) const {
    Chain chain = between(start(), from);
    append(chain, to, finish());
    return with_seam_merged(std::move(chain));
  }

  Chain cut_at_all(std::span<const PathPlace> cuts) const {
    Chain chain;
    PathPlace from = start();
    for (const PathPlace& cut : cuts) append(chain, std::exchange(from, cut), cut);
    append(chain, from, finish());
    return with_seam_merged(std::move(chain));
  }

 private:
  // Returns the nearest crossing on one line, going from `t` in that direction. Where lines have
  // very many crossings, finding them all would be wasteful. The search then starts with a 4096th
  // of the line, and widens sixteenfold each time until it finds one.
  std::optional<PathPlace> next_on_line(std::size_t index, double t, bool forwards,
                                        CrossingSearch& finder) const {
    const bool is_straight = curve_at(drawing_, ids_[index]) == nullptr;
    for (double share = is_straight && finder.has_been_busy() ? 0x1p-12 : 1;; share *= 16) {
      const Interval part =
          forwards ? Interval{t, std::min(t + share, 1.0)} : Interval{std::max(t - share, 0.0), t};
      auto cuts = crossings(index, finder, is_straight ? part : Interval{}, t);
      std::erase_if(cuts, [&](const PathPlace& cut) { return forwards ? cut.t < t : cut.t > t; });
      if (!cuts.empty()) return forwards ? cuts.front() : cuts.back();
      if (share == 1) return std::nullopt;
    }
  }

  bool is_a_joint(SegmentId id, SegmentId other, Point point) const {
    return std::ranges::any_of(both_ends, [&](End end) {
      return point == drawing_[id].at(end) && other == neighbour(drawing_, id, end);
    });
  }

  // If the path was one closed curve, this rejoins the parts on either side of its start point.
  Chain with_seam_merged(Chain chain) const {
    if (size() == 1) merge_across_seam(chain, drawing_.properties().unit);
    return chain;
  }

  const Drawing& drawing_;
  std::span<const SegmentId> ids_;  // the first segment of each line
  std::vector<SegmentId> first_chords_;
};

double total_length(const Chain& chain) {
  double total = 0;
  for (const Line& line : chain) total += length(line);
  return total;
}

}  // namespace

Edit split_at(const Drawing& drawing, SegmentId id, Point point) {
  const IndexRange range = path_of(drawing, id);
  const PathCutter path(drawing, range);
  PathEdit edit(drawing, "Split");
  if (length(drawing[id]) > 0)
    edit.replace(
        range,
        path.cut_at_all(std::array{PathCutter::cut_at(
            path.index_of(id), span_of(drawing, nearest_of_line(drawing, id, point)), point)}));
  return std::move(edit).finish();
}

Edit split_at_crossings(const Document& document, std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  PathEdit edit(drawing, "Split");
  CrossingSearch finder(document);
  std::size_t count = drawing.size();
  for (const IndexRange range : paths_of(drawing, lines_among(drawing, ids))) {
    const PathCutter path(drawing, range);
    std::vector<PathPlace> cuts;
    for (std::size_t index = 0; index < path.size(); ++index) {
      if (!std::ranges::binary_search(ids, path.id(index)) || !path.line(index).has_length())
        continue;
      for (const PathPlace& cut : path.crossings(index, finder)) {
        cuts.push_back(cut);
        if (cut.t > 0 && cut.t < 1) check_segment_count(static_cast<double>(++count));
      }
    }
    if (!cuts.empty()) edit.replace(range, path.cut_at_all(cuts));
  }
  return std::move(edit).finish();
}

Edit trim_ends(const Document& document, std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  PathEdit edit(drawing, "Trim");
  CrossingSearch finder(document);
  for (const IndexRange range : paths_of(drawing, lines_among(drawing, ids))) {
    const PathCutter path(drawing, range);
    if (path.closed()) continue;
    const auto trimmed = [&](const PathPlace& end, bool forwards) {
      if (!std::ranges::binary_search(ids, path.id(end.index))) return end;
      return path.next_crossing(end, forwards, finder).value_or(end);
    };
    const PathPlace from = trimmed(path.start(), /*forwards=*/true);
    const PathPlace to = trimmed(path.finish(), /*forwards=*/false);

    Chain kept = from.before(to) ? path.between(from, to) : Chain{};
    // Both ends were trimmed to the same crossing, so the longer side of it is kept.
    if (total_length(kept) == 0)
      kept = std::ranges::max({path.between(path.start(), from), path.between(from, path.finish())},
                              {}, total_length);
    edit.replace(range, std::move(kept));
  }
  return std::move(edit).finish();
}

std::optional<TrimSections> find_trim_sections(const Document& document, SegmentId id,
                                               Point point) {
  const Drawing& drawing = document.drawing();
  const IndexRange range = path_of(drawing, id);
  const PathCutter path(drawing, range);
  // The place is kept off the segment's very ends, where it would be unclear which side is meant.
  const CurveSpan span = span_of(drawing, id);
  const PathPlace place{path.index_of(id),
                        span.t_at(std::clamp(span.nearest(point).u, 1e-9, 1 - 1e-9))};

  CrossingSearch finder(document);
  const PathPlace from =
      path.next_crossing(place, /*forwards=*/false, finder).value_or(path.start());
  const PathPlace to = path.next_crossing(place, /*forwards=*/true, finder).value_or(path.finish());
  const bool has_a_crossing = from.separates || to.separates;
  if (!has_a_crossing || length(drawing[id]) == 0) return std::nullopt;
  const bool wraps_past_the_start = to.before(from) || place.before(from) || to.before(place);
  if (!wraps_past_the_start)
    return TrimSections{range, path.all_but(from, to), path.between(from, to)};
  return TrimSections{range, path.between(to, from), path.all_but(to, from)};
}

}  // namespace linepick
