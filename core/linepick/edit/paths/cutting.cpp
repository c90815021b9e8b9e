#include <linepick/edit/paths/cutting.hpp>

#include <algorithm>
#include <utility>

#include <linepick/edit/paths/crossing_search.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// A place along a path.
struct Cut {
  std::size_t index = 0;  // of the line, in the path
  double t = 0;
  Point point{};
  bool parts = true;  // false for the path's own start and finish

  bool before(const Cut& other) const {
    return std::pair{index, t} < std::pair{other.index, other.t};
  }
};

// Of the last part of a loop and its first.
std::optional<Shape> as_one_shape(const Curve& tail, const Curve& head) {
  if (tail.arc() != nullptr && head.arc() != nullptr)
    return part_of(*tail.arc(), 0, 1 + head.arc()->sweep_degrees / tail.arc()->sweep_degrees);
  const auto* const first = std::get_if<Spline>(&tail.shape);
  const auto* const second = std::get_if<Spline>(&head.shape);
  if (first == nullptr || second == nullptr || first->degree != second->degree) return std::nullopt;
  return joined(*first, *second);
}

class Path {
 public:
  Path(const Drawing& drawing, IndexRange stretch)
      : drawing_(drawing), ids_(drawing.ids_in(stretch)) {
    if (drawing.curves() == nullptr) return;
    std::ranges::copy_if(ids_, std::back_inserter(first_chords_),
                         [&](SegmentId id) { return starts_line(drawing, id); });
    ids_ = first_chords_;
  }
  Path(const Path&) = delete;
  Path& operator=(const Path&) = delete;

  std::size_t size() const { return ids_.size(); }
  SegmentId id(std::size_t index) const { return ids_[index]; }
  Line line(std::size_t index) const { return extract_line(drawing_, ids_[index]); }
  // Of the line that this segment is, or is a chord of.
  std::size_t index_of(SegmentId id) const {
    const auto order = [this](SegmentId other) { return paint_key(drawing_[other], other); };
    return static_cast<std::size_t>(std::ranges::upper_bound(ids_, order(id), {}, order) -
                                    ids_.begin()) -
           1;
  }
  bool closed() const { return drawing_[ids_.front()].joined_a; }
  Cut start() const { return {0, 0, drawing_[ids_.front()].a, false}; }
  Cut finish() const { return {size() - 1, 1, line(size() - 1).segment.b, false}; }

  // The point is on that span of the line.
  static Cut cut_at(std::size_t index, const CurveSpan& span, Point point) {
    if (distance(point, span.chord.a) <= rounding_of(span)) return {index, span.from, span.chord.a};
    if (distance(point, span.chord.b) <= rounding_of(span)) return {index, span.to, span.chord.b};
    return {index, span.t_at(span.nearest(point).u), point};
  }

  // In order along one line. Its own joints do not count. Only of a straight line may a part be
  // asked for. If there is one at `enough`, others may be left out.
  std::vector<Cut> crossings(std::size_t index, CrossingSearch& lines, Interval part = {},
                             std::optional<double> enough = {}) const {
    std::vector<Cut> cuts;
    double rounding = 0;
    for (const SegmentId id : segments_of_line(drawing_, ids_[index])) {
      const CurveSpan span = span_of(drawing_, id);
      rounding = std::max(rounding, rounding_of(span));
      lines.search(id, part, [&](SegmentId other) {
        if (other == id || length(drawing_[other]) == 0) return true;
        for (const Point point : meeting_points(span, span_of(drawing_, other))) {
          const Cut cut = cut_at(index, span, point);
          const bool is_in_part = span.is_curved() || (part.from <= cut.t && cut.t <= part.to);
          if (!is_in_part || is_a_joint(id, other, point)) continue;
          cuts.push_back(cut);
          if (cut.t == enough) return false;
        }
        return true;
      });
    }
    std::ranges::sort(cuts, {},
                      [](const Cut& cut) { return std::tuple{cut.t, cut.point.x, cut.point.y}; });
    const auto same = [&](const Cut& one, const Cut& other) {
      return distance(one.point, other.point) <= rounding &&
             distance(one.point, line(index).at((one.t + other.t) / 2)) <= 16 * rounding;
    };
    cuts.erase(std::unique(cuts.begin(), cuts.end(), same), cuts.end());
    return cuts;
  }

  // The first crossing from a place on, or the last before it. A closed path is followed round.
  std::optional<Cut> next_crossing(const Cut& place, bool forwards, CrossingSearch& lines) const {
    const std::size_t to_the_end = forwards ? size() - 1 - place.index : place.index;
    for (std::size_t step = 0; step <= (closed() ? size() : to_the_end); ++step) {
      const std::size_t index = (place.index + (forwards ? step : size() - step)) % size();
      const double t = step == 0 ? place.t : (forwards ? 0 : 1);
      if (const auto cut = next_on_line(index, t, forwards, lines)) return cut;
    }
    return std::nullopt;
  }

  void append(Chain& chain, const Cut& from, const Cut& to) const {
    const std::size_t first = chain.size();
    for (std::size_t index = from.index; index <= to.index; ++index) {
      const Line whole = line(index);
      const Place first_place =
          index == from.index ? Place{from.t, from.point} : Place{0, whole.segment.a};
      const Place last_place =
          index == to.index ? Place{to.t, to.point} : Place{1, whole.segment.b};
      if (whole.curve && first_place.t >= last_place.t) continue;
      Line piece = part_between(whole, first_place, last_place, drawing_.properties().unit);
      if (whole.has_length() && !piece.has_length()) continue;
      // A line's id goes to the piece that has its start.
      if (index == from.index && from.t > 0 && !chain.empty()) piece.id = no_segment;
      chain.push_back(piece);
    }
    if (chain.size() == first) return;
    if (from.parts) chain[first].segment.joined_a = false;
    if (to.parts) chain.back().segment.joined_b = false;
  }

  Chain between(const Cut& from, const Cut& to) const {
    Chain chain;
    append(chain, from, to);
    return chain;
  }

  Chain all_but(const Cut& from, const Cut& to) const {
    Chain chain = between(start(), from);
    append(chain, to, finish());
    return healed(std::move(chain));
  }

  Chain parted_at(std::span<const Cut> cuts) const {
    Chain chain;
    Cut from = start();
    for (const Cut& cut : cuts) append(chain, std::exchange(from, cut), cut);
    append(chain, from, finish());
    return healed(std::move(chain));
  }

 private:
  // Where lines cross many others, it looks only a little way at first.
  std::optional<Cut> next_on_line(std::size_t index, double t, bool forwards,
                                  CrossingSearch& lines) const {
    const bool is_straight = curve_at(drawing_, ids_[index]) == nullptr;
    for (double share = is_straight && lines.has_been_busy() ? 0x1p-12 : 1;; share *= 16) {
      const Interval part =
          forwards ? Interval{t, std::min(t + share, 1.0)} : Interval{std::max(t - share, 0.0), t};
      auto cuts = crossings(index, lines, is_straight ? part : Interval{}, t);
      std::erase_if(cuts, [&](const Cut& cut) { return forwards ? cut.t < t : cut.t > t; });
      if (!cuts.empty()) return forwards ? cuts.front() : cuts.back();
      if (share == 1) return std::nullopt;
    }
  }

  bool is_a_joint(SegmentId id, SegmentId other, Point point) const {
    return std::ranges::any_of(std::array{End::a, End::b}, [&](End end) {
      return point == drawing_[id].at(end) && other == neighbour(drawing_, id, end);
    });
  }

  Chain healed(Chain chain) const {
    if (size() == 1) heal_seam(chain, drawing_.properties().unit);
    return chain;
  }

  const Drawing& drawing_;
  std::span<const SegmentId> ids_;  // of the lines
  std::vector<SegmentId> first_chords_;
};

double total_length(const Chain& chain) {
  double total = 0;
  for (const Line& piece : chain) total += length(piece);
  return total;
}

}  // namespace

void heal_seam(Chain& chain, Unit unit) {
  // Dashes begin afresh at the seam.
  if (chain.size() < 2 || chain.front().stroke.dashes) return;
  Line& tail = chain.back();
  const Line& head = chain.front();
  if (!tail.segment.joined_b || !head.segment.joined_a || !tail.curve || !head.curve) return;
  const auto across = as_one_shape(*tail.curve, *head.curve);
  if (!across) return;
  tail.segment.joined_b = false;
  tail.id = head.id;
  chain.front() = with_shape(tail, {*across, tail.segment.a, head.segment.b}, unit);
  chain.pop_back();
}

Edit split_at(const Drawing& drawing, SegmentId id, Point point) {
  const IndexRange stretch = path_of(drawing, id);
  const Path path(drawing, stretch);
  PathEdit edit(drawing, "Split");
  if (length(drawing[id]) > 0)
    edit.replace(
        stretch,
        path.parted_at(std::array{Path::cut_at(
            path.index_of(id), span_of(drawing, nearest_of_line(drawing, id, point)), point)}));
  return std::move(edit).finish();
}

Edit split_at_crossings(const Document& document, std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  PathEdit edit(drawing, "Split");
  CrossingSearch lines(document);
  std::size_t count = drawing.size();
  for (const IndexRange stretch : paths_of(drawing, ids)) {
    const Path path(drawing, stretch);
    std::vector<Cut> cuts;
    for (std::size_t index = 0; index < path.size(); ++index) {
      if (!std::ranges::binary_search(ids, path.id(index)) || !path.line(index).has_length())
        continue;
      for (const Cut& cut : path.crossings(index, lines)) {
        cuts.push_back(cut);
        if (cut.t > 0 && cut.t < 1) check_segment_count(static_cast<double>(++count));
      }
    }
    if (!cuts.empty()) edit.replace(stretch, path.parted_at(cuts));
  }
  return std::move(edit).finish();
}

Edit trim_ends(const Document& document, std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  PathEdit edit(drawing, "Trim");
  CrossingSearch lines(document);
  for (const IndexRange stretch : paths_of(drawing, ids)) {
    const Path path(drawing, stretch);
    if (path.closed()) continue;
    const auto trimmed = [&](const Cut& end, bool forwards) {
      if (!std::ranges::binary_search(ids, path.id(end.index))) return end;
      return path.next_crossing(end, forwards, lines).value_or(end);
    };
    const Cut from = trimmed(path.start(), true);
    const Cut to = trimmed(path.finish(), false);

    Chain kept = from.before(to) ? path.between(from, to) : Chain{};
    if (total_length(kept) == 0)
      kept = std::ranges::max({path.between(path.start(), from), path.between(from, path.finish())},
                              {}, total_length);
    edit.replace(stretch, std::move(kept));
  }
  return std::move(edit).finish();
}

std::optional<Offcut> offcut_at(const Document& document, SegmentId id, Point point) {
  const Drawing& drawing = document.drawing();
  const IndexRange stretch = path_of(drawing, id);
  const Path path(drawing, stretch);
  // Kept off the very ends, where it would not be plain which side is meant.
  const CurveSpan span = span_of(drawing, id);
  const Cut place{path.index_of(id), span.t_at(std::clamp(span.nearest(point).u, 1e-9, 1 - 1e-9))};

  CrossingSearch lines(document);
  const Cut from = path.next_crossing(place, false, lines).value_or(path.start());
  const Cut to = path.next_crossing(place, true, lines).value_or(path.finish());
  if ((!from.parts && !to.parts) || length(drawing[id]) == 0) return std::nullopt;
  if (!to.before(from) && !place.before(from) && !to.before(place))
    return Offcut{stretch, path.all_but(from, to), path.between(from, to)};
  // It runs across the start of a closed path.
  return Offcut{stretch, path.between(to, from), path.all_but(to, from)};
}

}  // namespace linepick
