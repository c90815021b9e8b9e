#include <linepick/query/check/doubled_lines.hpp>

#include <algorithm>
#include <unordered_map>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/work/parallel_for.hpp>
#include <linepick/query/connections/joints.hpp>
#include <linepick/query/connections/segments_at_vertex.hpp>

namespace linepick {
namespace {

// In a stack of copies, a line needs to be paired with only a few of the others.
constexpr std::size_t max_pairs_per_line = 32;
// Where this many segments end at one point, they are searched by angle, in a `SegmentsAtVertex`.
constexpr std::size_t min_ends_at_busy_vertex = 16;
// Curves that only touch or cross stay together for less than this many times `distances.gap`,
// which is the tolerance within which an end is taken to be meant to meet a line.
constexpr double longest_contact = 30;
// The cosine of the smallest turn that counts as a corner, and not as the bend of a curve: about 30
// degrees.
constexpr double corner_cosine = 0.87;

class DoubledLineSearch {
 public:
  DoubledLineSearch(const Document& document, CheckDistances distances, Pens pens)
      : document_(document),
        drawing_(document.drawing()),
        index_(document.index()),
        distances_(distances),
        pens_(pens) {}

  void search_from(SegmentId id, std::vector<DoubledLine>& found) {
    if (is_isolated(id)) return;
    pairs_.clear();
    // An exact copy needs no other pairs, since whatever lies on it lies on its original too.
    const bool is_a_copy = !add_pairs_at({id, End::a}) || !add_pairs_at({id, End::b});
    if (is_a_copy) return found.push_back(pairs_.back());
    std::erase_if(pairs_, [this](const DoubledLine& one) { return involves_hatching(one); });
    if (pairs_.size() > max_pairs_per_line) {
      std::ranges::sort(pairs_, {}, [this](const DoubledLine& one) {
        return std::tuple{!one.in_one_pen, rank(one.keeper), rank(one.id)};
      });
      pairs_.resize(max_pairs_per_line);
    }
    found.insert(found.end(), pairs_.begin(), pairs_.end());
  }

  // Drops repeats and grazing contacts, and merges the pairs of chords into pairs of whole lines.
  std::vector<DoubledLine> filter_and_merge(std::vector<DoubledLine> found) {
    const auto along_paths = [this](const DoubledLine& one) {
      return std::tuple{one.in_one_pen, paint_key(drawing_[one.id], one.id), one.where.part.from,
                        one.keeper};
    };
    std::ranges::sort(found, {}, along_paths);
    const auto repeats = std::ranges::unique(found, {}, along_paths);
    found.erase(repeats.begin(), repeats.end());

    std::vector<std::pair<KeepRank, DoubledLine>> ranked;
    for (std::span<const DoubledLine> rest = found; !rest.empty();) {
      const auto [sequence, sequence_length] = first_sequence(rest);
      rest = rest.subspan(sequence.size());
      if (is_grazing_contact(sequence, sequence_length)) continue;
      for (const DoubledLine& one : sequence) {
        const DoubledLine whole = on_whole_lines(one);
        ranked.emplace_back(rank(whole.id), whole);
      }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<KeepRank, DoubledLine>::first);
    found.clear();
    for (const auto& [its_rank, one] : ranked) {
      if (found.empty() || !extend(found.back(), one)) found.push_back(one);
    }
    return found;
  }

 private:
  // Of two lines, the one with the lesser rank stays: the wider, then the one with the larger cap,
  // then the one in the longer path, then the one that is painted first. But the stroke of a
  // filled shape comes before a longer path, and the topmost such stroke first, since its fill
  // would hide half of any that lay under it.
  using KeepRank = std::tuple<float, int, double, int, std::uint64_t>;

  // A quick test for a short line that is in no path. One search round all of it usually shows that
  // nothing doubles it, and saves a search at each end.
  bool is_isolated(SegmentId id) const {
    const Segment& line = drawing_[id];
    if (line.path != 0 || drawing_.curves() != nullptr || length(line) > 8 * distances_.gap)
      return false;
    const auto is_apart = [&](SegmentId other) {
      return other == id || !may_double(line, drawing_[other], distances_);
    };
    return index_.search_box(Box::around(line.a, line.b).grown(distances_.doubled()),
                             std::cref(is_apart));
  }

  // Adds the pairs at one end to `pairs_`. It returns false as soon as the line turns out to be an
  // exact copy.
  bool add_pairs_at(SegmentEnd end) {
    const Segment& line = drawing_[end.id];
    const Point vertex = line.at(end.end);
    const auto consider = [&](SegmentId other) {
      const std::size_t before = pairs_.size();
      if (other != end.id) try_pair(end.id, other);
      return pairs_.size() == before || !is_exact_copy(pairs_.back(), end.id);
    };
    const bool is_straight = curve_at(drawing_, end.id) == nullptr;
    auto busy = is_straight ? busy_vertices_.find({vertex.x, vertex.y}) : busy_vertices_.end();
    if (busy == busy_vertices_.end()) {
      const std::size_t before = pairs_.size();
      std::size_t ending_here = 0;
      const auto count_and_consider = [&](SegmentId other) {
        if (is_straight && (drawing_[other].a == vertex || drawing_[other].b == vertex))
          ++ending_here;
        return ending_here < min_ends_at_busy_vertex && consider(other);
      };
      const double reach = distances_.doubled() + largest_sag(drawing_);
      const bool saw_all =
          index_.search_box(Box{vertex, vertex}.grown(reach), std::cref(count_and_consider));
      if (ending_here < min_ends_at_busy_vertex) return saw_all;
      // The vertex has turned out to be busy, so its search starts again, by angle.
      pairs_.resize(before);
      busy = busy_vertices_
                 .try_emplace({vertex.x, vertex.y}, document_, vertex,
                              distances_.doubled() + 64 * rounding_error_of(line))
                 .first;
    }
    return busy->second.search_towards(line.at(opposite(end.end)), std::cref(consider));
  }

  KeepRank rank(SegmentId id) {
    const Segment& line = drawing_[id];
    // Bezier curves that stand for a circle are a little longer than it, but it is the one to keep.
    const bool is_an_arc =
        curve_at(drawing_, id) != nullptr && curve_at(drawing_, id)->arc() != nullptr;
    // `Cap` lists the caps from the smallest to the largest: butt, round, square.
    const int cap_size = line.style.width > 0 ? static_cast<int>(line.style.cap) : 0;
    if (object_of(drawing_, id).fill && is_stroked(drawing_, id))
      return {-rounded_width(line), -cap_size, -infinity, -line.layer, ~line.order};
    return {-rounded_width(line), -cap_size, -path_length(id) * (is_an_arc ? 1.001 : 1), line.layer,
            line.order};
  }

  double path_length(SegmentId id) {
    if (drawing_[id].path == 0) return span_of(drawing_, id).length();
    const auto [known, is_new] = path_lengths_.try_emplace(drawing_[id].path, 0);
    if (is_new) known->second = length_of(drawing_, drawing_.ids_in(path_of(drawing_, id)));
    return known->second;
  }

  std::optional<ParallelPart> doubled_part(SegmentId id, SegmentId other) const {
    if (drawing_.curves() == nullptr)
      return find_doubled_part(drawing_[id], drawing_[other], distances_);
    return find_doubled_part(span_of(drawing_, id), span_of(drawing_, other), distances_);
  }

  // Converts a pair of chords to a pair of the whole lines that they belong to.
  DoubledLine on_whole_lines(DoubledLine one) const {
    const CurveSpan span = span_of(drawing_, one.id);
    one.where.part = {span.t_at(one.where.part.from), span.t_at(one.where.part.to)};
    one.id = first_segment_of_line(drawing_, one.id);
    one.keeper = first_segment_of_line(drawing_, one.keeper);
    return one;
  }

  // A shared part is found one pair of chords at a time. If `next` continues `one`, this extends
  // `one` and returns true.
  bool extend(DoubledLine& one, const DoubledLine& next) const {
    if (next.id != one.id || next.keeper != one.keeper || next.in_one_pen != one.in_one_pen)
      return false;
    const TessellatedCurve* const curve = curve_at(drawing_, one.id);
    const auto at = [&](double t) { return curve != nullptr ? curve->at(t) : point_at(one, t); };
    const double reached = one.where.part.to;
    const double resumed = next.where.part.from;
    const auto is_near = [&](double t) {
      return distance(at(reached), at(t)) <= 4 * distances_.same();
    };
    // The halfway point is tested too, since the two ends of a closed curve are near each other.
    if (resumed > reached && !(is_near(resumed) && is_near((reached + resumed) / 2))) return false;
    one.where = {{one.where.part.from, std::max(reached, next.where.part.to)},
                 std::max(one.where.apart, next.where.apart),
                 one.where.exact && next.where.exact};
    return true;
  }

  // A tapered line can replace, or be replaced by, only an identical line.
  bool differ_in_taper(SegmentId one, SegmentId other) const {
    if (!detail_of(drawing_, one).is_tapered() && !detail_of(drawing_, other).is_tapered())
      return false;
    const auto ends_of = [this](SegmentId id) {
      const Segment& line = drawing_[id];
      const auto [at_a, at_b] = stroked(drawing_, id).widths;
      return at_a < at_b ? std::tuple{line.a, line.b, at_a, at_b}
                         : std::tuple{line.b, line.a, at_b, at_a};
    };
    return ends_of(one) != ends_of(other);
  }

  // Whether two straight lines certainly do not coincide, even allowing for rounding. If they did,
  // two of their four ends would lie on the other line, at different points.
  bool cannot_coincide(SegmentId one, SegmentId other) const {
    if (curve_at(drawing_, one) != nullptr || curve_at(drawing_, other) != nullptr) return false;
    std::optional<Point> touching;
    for (const auto& [line, beside] :
         {std::pair{&drawing_[one], &drawing_[other]}, {&drawing_[other], &drawing_[one]}}) {
      const Point along = line->b - line->a;
      // The reach is twice `same`, or 1e-13 of the size of the coordinates if that is more.
      const double squared_reach =
          std::max(4 * distances_.same() * distances_.same(),
                   1e-26 * (dot(line->a, line->a) + dot(along, along) + dot(beside->a, beside->a) +
                            dot(beside->b, beside->b)));
      for (const Point end : {beside->a, beside->b}) {
        const double aside = cross(along, end - line->a);
        if (aside * aside > squared_reach * dot(along, along)) continue;
        if (touching && *touching != end) return false;
        touching = end;
      }
    }
    return true;
  }

  // Adds the two segments to `pairs_` if one doubles the other, with the one of lesser rank as the
  // keeper. Hatching is skipped early where that is cheap to tell.
  void try_pair(SegmentId one, SegmentId other) {
    const bool in_one_pen = same_pen(drawing_, drawing_[one], drawing_[other]) &&
                            decoration_of(drawing_, one) == decoration_of(drawing_, other) &&
                            !differ_in_taper(one, other);
    if (!in_one_pen && pens_ == Pens::same) return;
    if (in_one_pen && hatching_.is_known_hatching(one) && cannot_coincide(one, other)) return;
    // Ranks take longer to find than this test, which rejects most pairs.
    if (!doubled_part(one, other) && !doubled_part(other, one)) return;
    if (in_one_pen && cannot_coincide(one, other) && hatching_.is_hatching(one)) return;
    if (rank(one) < rank(other)) std::swap(one, other);
    if (const auto where = doubled_part(one, other))
      pairs_.push_back({one, other, *where, in_one_pen});
  }

  static bool is_exact_copy(const DoubledLine& one, SegmentId id) {
    return one.id == id && one.in_one_pen && one.where.exact && one.where.part.from == 0 &&
           one.where.part.to == 1;
  }

  bool involves_hatching(const DoubledLine& one) {
    return one.in_one_pen && !one.where.exact &&
           (hatching_.is_hatching(one.id) || hatching_.is_hatching(one.keeper));
  }

  Point point_at(const DoubledLine& one, double t) const { return span_of(drawing_, one.id).at(t); }

  // Returns the leading pairs that follow on from each other along one path, and their total
  // length. `rest` must be sorted along paths.
  std::pair<std::span<const DoubledLine>, double> first_sequence(
      std::span<const DoubledLine> rest) const {
    const DoubledLine* farthest = rest.data();
    double total = distance(point_at(*farthest, farthest->where.part.from),
                            point_at(*farthest, farthest->where.part.to));
    std::size_t size = 1;
    for (; size < rest.size(); ++size) {
      const DoubledLine& next = rest[size];
      const Point reached = point_at(*farthest, farthest->where.part.to);
      const bool same_line = next.id == farthest->id;
      const bool follows =
          (same_line && next.where.part.from <= farthest->where.part.to) ||
          distance(reached, point_at(next, next.where.part.from)) <= 2 * distances_.doubled();
      if (!follows || next.in_one_pen != farthest->in_one_pen ||
          (!same_line && !same_path(drawing_[next.id], drawing_[farthest->id])))
        break;
      if (same_line && next.where.part.to <= farthest->where.part.to) continue;
      total += distance(reached, point_at(next, next.where.part.to));
      farthest = &next;
    }
    return {rest.first(size), total};
  }

  // Whether the lines only touch here, and are not doubled. Where two curves touch, or cross at a
  // low angle, a few of their chords run together. But both arrive and leave smoothly, whereas a
  // line that is drawn twice begins at an end or a corner.
  bool is_grazing_contact(std::span<const DoubledLine> sequence, double sequence_length) {
    if (std::ranges::any_of(sequence, [](const DoubledLine& one) { return one.where.exact; }))
      return false;
    // An overlap no longer than `distances_.gap` may be all that connects two lines, so it is left
    // alone unless it is the whole of a line that touches nothing.
    if (sequence_length <= distances_.gap * (1 + 1e-6))
      return std::ranges::none_of(
          sequence, [this](const DoubledLine& one) { return is_whole_lone_line(one); });
    if (sequence_length >= longest_contact * distances_.gap) return false;
    // A short path that is shared almost from end to end is a copy.
    if (drawing_[sequence.front().id].path != 0 &&
        sequence_length >= 0.9 * path_length(sequence.front().id))
      return false;
    return std::ranges::none_of(sequence, [this](const DoubledLine& one) {
      return has_a_corner_on(one.id, one.keeper) || has_a_corner_on(one.keeper, one.id);
    });
  }

  bool is_whole_lone_line(const DoubledLine& one) const {
    const Segment& line = drawing_[one.id];
    return one.where.part.from == 0 && one.where.part.to == 1 &&
           ends_at(index_, line.a).size() == 1 && ends_at(index_, line.b).size() == 1;
  }

  // Whether the line `id` has a free end or a corner that lies on `other`.
  bool has_a_corner_on(SegmentId id, SegmentId other) const {
    const Segment& line = drawing_[id];
    return std::ranges::any_of(std::array{End::a, End::b}, [&](End end) {
      const Point point = line.at(end);
      if (!is_end_of_line(drawing_, id, end)) return false;
      const Point heading = (point - line.at(opposite(end))) / length(line);
      const auto goes_on = [&](SegmentEnd next) {
        const Segment& continuation = drawing_[next.id];
        return same_pen(drawing_, line, continuation) &&
               dot(heading, continuation.at(opposite(next.end)) - point) >
                   corner_cosine * length(continuation);
      };
      return span_of(drawing_, other).nearest(point).distance <=
                 distances_.doubled() * (1 + 1e-9) &&
             std::ranges::none_of(ends_at(index_, point), goes_on);
    });
  }

  const Document& document_;
  const Drawing& drawing_;
  const SpatialIndex& index_;
  CheckDistances distances_;
  Pens pens_;
  std::vector<DoubledLine> pairs_;
  std::map<std::pair<double, double>, SegmentsAtVertex> busy_vertices_;
  std::unordered_map<std::uint32_t, double> path_lengths_;
  HatchingDetector hatching_{document_, distances_.doubled(), distances_};
};

}  // namespace

std::vector<DoubledLine> find_doubled_lines(const Document& document,
                                            std::span<const SegmentId> ids,
                                            CheckDistances distances, Pens pens,
                                            const Progress& progress) {
  const Drawing& drawing = document.drawing();
  auto all = parallel_collect<DoubledLine>(ids.size(), progress, [&] {
    return [&, search = DoubledLineSearch(document, distances, pens)](std::size_t i,
                                                                      auto& found) mutable {
      prefetch_ahead(drawing, ids, i);
      if (length(drawing[ids[i]]) > 0) search.search_from(ids[i], found);
    };
  });
  return DoubledLineSearch(document, distances, pens).filter_and_merge(std::move(all));
}

}  // namespace linepick
