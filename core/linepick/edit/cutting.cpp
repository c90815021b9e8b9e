#include <linepick/edit/cutting.hpp>

#include <algorithm>
#include <utility>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

// A place along a path.
struct Cut {
  std::size_t index = 0;  // of the segment, in the path
  double t = 0;
  Point point{};
  bool parts = true;  // false for the path's own start and finish

  bool before(const Cut& other) const {
    return std::pair{index, t} < std::pair{other.index, other.t};
  }
};

class Path {
 public:
  Path(const Drawing& drawing, Stretch stretch)
      : drawing_(drawing), ids_(drawing.ids_in(stretch)) {}

  std::size_t size() const { return ids_.size(); }
  SegmentId id(std::size_t index) const { return ids_[index]; }
  bool closed() const { return drawing_[ids_.front()].joined_a; }
  Cut start() const { return {0, 0, drawing_[ids_.front()].a, false}; }
  Cut finish() const { return {size() - 1, 1, drawing_[ids_.back()].b, false}; }

  Cut cut_at(std::size_t index, Point point) const {
    const Segment& segment = drawing_[ids_[index]];
    if (distance(point, segment.a) <= rounding_of(segment)) return {index, 0, segment.a};
    if (distance(point, segment.b) <= rounding_of(segment)) return {index, 1, segment.b};
    return {index, project(segment, point).t, point};
  }

  // In order along one segment. Its own joints do not count.
  std::vector<Cut> crossings(std::size_t index, const SpatialIndex& lines) const {
    const Segment& segment = drawing_[ids_[index]];
    const auto is_own_joint = [&](SegmentId other, Point point) {
      return (point == segment.a && segment.joined_a &&
              other == ids_[(index + size() - 1) % size()]) ||
             (point == segment.b && segment.joined_b && other == ids_[(index + 1) % size()]);
    };
    std::vector<Cut> cuts;
    lines.search_along(segment.a, segment.b, 0, [&](SegmentId other) {
      if (other == ids_[index] || length(drawing_[other]) == 0) return true;
      for (const Point point : meeting_points(segment, drawing_[other])) {
        if (!is_own_joint(other, point)) cuts.push_back(cut_at(index, point));
      }
      return true;
    });
    std::ranges::sort(cuts, {}, &Cut::t);
    const auto same = [&](const Cut& one, const Cut& other) {
      return distance(one.point, other.point) <= rounding_of(segment);
    };
    cuts.erase(std::unique(cuts.begin(), cuts.end(), same), cuts.end());
    return cuts;
  }

  // The first crossing from a place on, or the last before it. A closed path is followed round.
  std::optional<Cut> next_crossing(const Cut& place, bool forwards,
                                   const SpatialIndex& lines) const {
    const std::size_t to_the_end = forwards ? size() - 1 - place.index : place.index;
    for (std::size_t step = 0; step <= (closed() ? size() : to_the_end); ++step) {
      auto cuts = crossings((place.index + (forwards ? step : size() - step)) % size(), lines);
      if (step == 0)
        std::erase_if(cuts,
                      [&](const Cut& cut) { return forwards ? cut.t < place.t : cut.t > place.t; });
      if (!cuts.empty()) return forwards ? cuts.front() : cuts.back();
    }
    return std::nullopt;
  }

  void append(Chain& chain, const Cut& from, const Cut& to) const {
    const std::size_t first = chain.size();
    for (std::size_t index = from.index; index <= to.index; ++index) {
      Piece piece{ids_[index], drawing_[ids_[index]]};
      const bool had_length = piece.segment.a != piece.segment.b;
      if (index == from.index) piece.segment.a = from.point;
      if (index == to.index) piece.segment.b = to.point;
      if (had_length && piece.segment.a == piece.segment.b) continue;
      // A segment's id goes to the piece that has its start.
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
    return chain;
  }

  Chain parted_at(std::span<const Cut> cuts) const {
    Chain chain;
    Cut from = start();
    for (const Cut& cut : cuts) append(chain, std::exchange(from, cut), cut);
    append(chain, from, finish());
    return chain;
  }

 private:
  const Drawing& drawing_;
  std::span<const SegmentId> ids_;
};

double length_of(const Chain& chain) {
  double total = 0;
  for (const Piece& piece : chain) total += length(piece.segment);
  return total;
}

}  // namespace

Edit split_at(const Drawing& drawing, SegmentId id, Point point) {
  const Stretch stretch = path_of(drawing, id);
  const Path path(drawing, stretch);
  PathEdit edit(drawing, "Split");
  if (length(drawing[id]) > 0)
    edit.replace(
        stretch,
        path.parted_at(std::array{path.cut_at(drawing.position_of(id) - stretch.first, point)}));
  return std::move(edit).finish();
}

Edit split_at_crossings(const Document& document, std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  PathEdit edit(drawing, "Split");
  std::size_t count = drawing.size();
  for (const Stretch stretch : paths_of(drawing, ids)) {
    const Path path(drawing, stretch);
    std::vector<Cut> cuts;
    for (std::size_t index = 0; index < path.size(); ++index) {
      if (!std::ranges::binary_search(ids, path.id(index)) || length(drawing[path.id(index)]) == 0)
        continue;
      for (const Cut& cut : path.crossings(index, document.index())) {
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
  for (const Stretch stretch : paths_of(drawing, ids)) {
    const Path path(drawing, stretch);
    if (path.closed()) continue;
    const auto trimmed = [&](const Cut& end, bool forwards) {
      if (!std::ranges::binary_search(ids, path.id(end.index))) return end;
      return path.next_crossing(end, forwards, document.index()).value_or(end);
    };
    const Cut from = trimmed(path.start(), true);
    const Cut to = trimmed(path.finish(), false);

    Chain kept = from.before(to) ? path.between(from, to) : Chain{};
    if (length_of(kept) == 0)
      kept = std::ranges::max({path.between(path.start(), from), path.between(from, path.finish())},
                              {}, length_of);
    edit.replace(stretch, std::move(kept));
  }
  return std::move(edit).finish();
}

std::optional<Offcut> offcut_at(const Document& document, SegmentId id, Point point) {
  const Drawing& drawing = document.drawing();
  const Stretch stretch = path_of(drawing, id);
  const Path path(drawing, stretch);
  // Kept off the very ends, where it would not be plain which side is meant.
  const Cut place{drawing.position_of(id) - stretch.first,
                  std::clamp(project(drawing[id], point).t, 1e-9, 1 - 1e-9)};

  const Cut from = path.next_crossing(place, false, document.index()).value_or(path.start());
  const Cut to = path.next_crossing(place, true, document.index()).value_or(path.finish());
  if ((!from.parts && !to.parts) || length(drawing[id]) == 0) return std::nullopt;
  if (!to.before(from) && !place.before(from) && !to.before(place))
    return Offcut{stretch, path.all_but(from, to), path.between(from, to)};
  // It runs across the start of a closed path.
  return Offcut{stretch, path.between(to, from), path.all_but(to, from)};
}

}  // namespace linepick::detail
