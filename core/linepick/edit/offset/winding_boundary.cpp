#include <linepick/edit/offset/winding_boundary.hpp>

#include <ranges>

#include <clipper.hpp>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

namespace clipper = ClipperLib;

// So few are not worth an index.
constexpr std::size_t few_chords = 24;

// A loop as chords between whole numbers.
class Polygon {
 public:
  // `track_of` gives the track of each of the loop's items.
  template <class Item, class TrackOf>
  Polygon(std::span<const Item> loop, TrackOf track_of, double sag) {
    for (const Item& item : loop) {
      firsts_.push_back(corners_.size());
      add(std::invoke(track_of, item), sag);
    }
    firsts_.push_back(corners_.size());
    Box bounds;
    for (const Point corner : corners_) bounds.include(corner);
    middle_ = bounds.centre();
    size_ = length(bounds.size());
    // Clipper finds crossings in doubles, which still have bits to spare at this size.
    unit_ = std::max(std::ldexp(size_, -40), 1e-300);
  }

  double size() const { return size_; }
  double unit() const { return unit_; }
  double sag() const { return sag_; }
  std::size_t count() const { return corners_.size(); }
  Segment chord(std::size_t i) const { return {corners_[i], corners_[(i + 1) % count()]}; }
  // Of an item's chords. That of the one after the last is the count.
  std::size_t first_of(std::size_t item) const { return firsts_[item]; }
  std::size_t item_of(std::size_t chord) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(firsts_, chord) - firsts_.begin()) - 1;
  }

  void move_left(double by) {
    const auto left_of = [](const Segment& line) {
      return line.a == line.b ? Point{} : perpendicular(line.b - line.a) / length(line);
    };
    std::vector<Point> moved(count());
    Point before = left_of(chord(count() - 1));
    for (std::size_t i = 0; i < count(); ++i) {
      const Point after = left_of(chord(i));
      moved[i] = corners_[i] + (before + after) * (by / std::max(1 + dot(before, after), 0.01));
      before = after;
    }
    corners_ = std::move(moved);
  }

  std::vector<Segment> chords() const {
    std::vector<Segment> all(count());
    for (std::size_t i = 0; i < count(); ++i) all[i] = {chord(i).a, chord(i).b, {0}};
    return all;
  }

  double area() const {
    double twice = 0;
    for (std::size_t i = 0; i < count(); ++i)
      twice += cross(chord(i).a - middle_, chord(i).b - middle_);
    return twice / 2;
  }

  // Whether it nowhere meets itself. Most loops are so, and this tells far sooner than Clipper,
  // whose time grows with the square of an outline's corners.
  bool is_simple() const {
    const std::vector<Segment> all = chords();
    const auto stay_apart = [&](std::size_t one, std::size_t other) {
      if (other <= one) return true;
      const Segment &first = all[one], &second = all[other];
      if (other != one + 1 && other - one + 1 != count())
        return !crossing(first, second) && least_end_distance(first, second) > 4 * unit_;
      const Point way = first.b - first.a;
      return dot(way, second.b - second.a) > 0 || cross(way, second.b - second.a) != 0;
    };
    const SpatialIndex index = count() > few_chords ? SpatialIndex(all) : SpatialIndex();
    for (std::size_t one = 0; one < count(); ++one) {
      const auto misses = [&](std::size_t other) { return stay_apart(one, other); };
      if (count() > few_chords ? !index.search_along(all[one].a, all[one].b, 4 * unit_, misses)
                               : !std::ranges::all_of(std::views::iota(one, count()), misses))
        return false;
    }
    return true;
  }

  clipper::Path in_whole_numbers() const {
    clipper::Path path(count());
    std::ranges::transform(corners_, path.begin(), [this](Point corner) {
      const Point scaled = (corner - middle_) / unit_;
      return clipper::IntPoint(std::llround(scaled.x), std::llround(scaled.y));
    });
    return path;
  }
  Point point_at(clipper::IntPoint whole) const {
    return middle_ + Point{static_cast<double>(whole.X), static_cast<double>(whole.Y)} * unit_;
  }

 private:
  void add(const LineOrArc& track, double sag) {
    corners_.push_back(track.from);
    if (track.is_straight()) return;
    const double allowed = std::clamp(sag, track.radius * 1e-7, track.radius / 100);
    const double steps = std::ceil(std::abs(track.sweep) / std::sqrt(8 * allowed / track.radius));
    check_segment_count(static_cast<double>(count()) + steps);
    sag_ = std::max(sag_, track.radius * std::pow(track.sweep / steps, 2) / 8);
    for (int step = 1; step < steps; ++step)
      corners_.push_back(track.at(track.length() * step / steps));
  }

  std::vector<Point> corners_;
  std::vector<std::size_t> firsts_;
  Point middle_;
  double size_ = 0;
  double unit_ = 0;
  double sag_ = 0;
};

clipper::Paths filled(const clipper::Path& path, clipper::PolyFillType rule) {
  // So many take some ten seconds, and its time grows with their square.
  if (constexpr std::size_t most_tangled = 500'000; path.size() > most_tangled)
    throw Error(
        "the offset of one outline crosses itself, and passes the limit of 500,000 segments for "
        "that");
  clipper::Clipper sweep(clipper::ioPreserveCollinear);
  sweep.ReverseSolution(rule == clipper::pftNegative);
  clipper::Paths rings;
  if (sweep.AddPath(path, clipper::ptSubject, true) &&
      !sweep.Execute(clipper::ctUnion, rings, rule, rule))
    throw Error("an outline is too tangled to offset");
  return rings;
}

// Clipper does not say where an edge came from, so this finds out.
class Retracer {
 public:
  Retracer(std::span<const Leg> loop, const Polygon& polygon, const clipper::Path& corners)
      : loop_(loop), polygon_(polygon), corners_(corners) {}

  Ring ring_for(const clipper::Path& edge) {
    std::vector<std::size_t> chords(edge.size());
    for (std::size_t i = 0; i < edge.size(); ++i)
      chords[i] = chord_under(edge[i], edge[(i + 1) % edge.size()],
                              i > 0 ? std::optional(next(chords[i - 1])) : std::nullopt);

    // It begins where a pass does.
    const auto goes_on = [&](std::size_t i) {
      const std::size_t before = chords[(i + edge.size() - 1) % edge.size()];
      return chords[i] == before ||
             (chords[i] == before + 1 && polygon_.item_of(chords[i]) == polygon_.item_of(before));
    };
    std::size_t start = 0;
    while (start < edge.size() && goes_on(start)) ++start;
    Ring ring;
    for (std::size_t step = 0; step < edge.size(); ++step) {
      const std::size_t i = (start + step) % edge.size();
      const std::size_t after = (i + 1) % edge.size();
      const auto leg = static_cast<std::uint32_t>(polygon_.item_of(chords[i]));
      if (step == 0 || !goes_on(i))
        ring.push_back({leg, polygon_.point_at(edge[i]), {}, along(leg, chords[i])});
      ring.back().to = polygon_.point_at(edge[after]);
      ring.back().to_along = along(leg, chords[i]);
      ring.back().runs_on =
          chords[after] == next(chords[i]) && edge[after] == corners_[chords[after]];
    }
    return ring;
  }

 private:
  std::size_t next(std::size_t chord) const { return (chord + 1) % polygon_.count(); }

  double along(std::uint32_t leg, std::size_t chord) const {
    const std::size_t first = polygon_.first_of(leg);
    return loop_[leg].track.length() * (static_cast<double>(chord - first) + 0.5) /
           static_cast<double>(polygon_.first_of(leg + 1) - first);
  }

  std::size_t chord_under(clipper::IntPoint from, clipper::IntPoint to,
                          std::optional<std::size_t> likely) {
    const Segment edge{polygon_.point_at(from), polygon_.point_at(to)};
    // Edges that lie along each other may have become one, so both ends need not be on it.
    const Point middle = midpoint(edge.a, edge.b);
    const auto misfit = [&](std::size_t chord) {
      const Segment line = polygon_.chord(chord);
      const double backwards = dot(line.b - line.a, edge.b - edge.a) > 0 ? 0 : 8 * polygon_.unit();
      return distance_to_segment(line, middle) + backwards;
    };
    if (likely && corners_[*likely] == from && misfit(*likely) < 2 * polygon_.unit())
      return *likely;

    std::size_t best = 0;
    double least = infinity;
    const auto offer = [&](std::size_t chord) {
      if (const double cost = misfit(chord); cost < least)
        std::tie(best, least) = std::pair{chord, cost};
      return least;
    };
    if (polygon_.count() <= few_chords) {
      for (std::size_t chord = 0; chord < polygon_.count(); ++chord) offer(chord);
    } else {
      index().search_near(middle, infinity, offer);
    }
    return best;
  }

  const SpatialIndex& index() {
    if (!chords_.empty()) return index_;
    chords_ = polygon_.chords();
    return index_ = SpatialIndex(chords_);
  }

  std::span<const Leg> loop_;
  const Polygon& polygon_;
  const clipper::Path& corners_;
  std::vector<Segment> chords_;
  SpatialIndex index_;
};

Ring all_of_the(std::span<const Leg> loop) {
  Ring ring;
  ring.reserve(loop.size());
  for (std::uint32_t leg = 0; leg < loop.size(); ++leg) {
    const LineOrArc& track = loop[leg].track;
    ring.push_back({leg, track.from, track.to, 0, track.length(), true});
  }
  return ring;
}

}  // namespace

WindingEdge edge_of_winding(std::span<const Leg> loop, bool to_the_left, double distance) {
  Polygon polygon(loop, &Leg::track, std::abs(distance) / 256);
  const double nudge = std::min(1e-9 * polygon.size(), std::abs(distance) / 1000);
  polygon.move_left(std::copysign(nudge, distance));
  WindingEdge edge{{}, polygon.sag(), 32 * std::max(nudge, polygon.unit()), polygon.is_simple()};
  if (edge.is_simple) {
    if ((polygon.area() > 0) == to_the_left) edge.rings.push_back(all_of_the(loop));
    return edge;
  }

  const clipper::Path corners = polygon.in_whole_numbers();
  Retracer retracer(loop, polygon, corners);
  for (const clipper::Path& ring :
       filled(corners, to_the_left ? clipper::pftPositive : clipper::pftNegative))
    edge.rings.push_back(retracer.ring_for(ring));
  return edge;
}

bool is_plainly_tangled(std::span<const LineOrArc> loop, double sag, double slip) {
  if (loop.size() <= few_chords) return false;
  const Polygon polygon(loop, std::identity{}, sag);
  Box bounds;
  for (std::size_t i = 0; i < polygon.count(); ++i) bounds.include(polygon.chord(i).a);
  if (bounds.size().y == 0) return false;

  constexpr std::size_t row_count = 32;
  const double pitch = bounds.size().y / row_count;
  const auto height_of = [&](Point point) { return (point.y - bounds.min.y) / pitch - 0.5; };
  std::array<std::vector<std::pair<double, int>>, row_count> rows;  // where it crosses, which way
  for (std::size_t i = 0; i < polygon.count(); ++i) {
    const Segment chord = polygon.chord(i);
    const double from = height_of(chord.a);
    const double to = height_of(chord.b);
    for (double row = std::ceil(std::min(from, to)); row < std::max(from, to); ++row)
      rows[static_cast<std::size_t>(row)].emplace_back(
          lerp(chord.a, chord.b, (row - from) / (to - from)).x, to > from ? 1 : -1);
  }
  double wound_twice = 0;
  for (auto& row : rows) {
    std::ranges::sort(row);
    int winding = 0;
    for (std::size_t i = 1; i < row.size(); ++i) {
      winding += row[i - 1].second;
      if (std::abs(winding) > 1) wound_twice += (row[i].first - row[i - 1].first) * pitch;
    }
  }
  return wound_twice > bounds.size().x * bounds.size().y / 8 + 16 * slip;
}

// They are where the even-odd rule disagrees with filling what it winds round in its own direction.
Tangles tangles_of(std::span<const LineOrArc> loop, double sag) {
  const Polygon polygon(loop, std::identity{}, sag);
  if (polygon.is_simple()) return {};
  const clipper::Path corners = polygon.in_whole_numbers();
  clipper::Clipper sweep;
  sweep.AddPaths(filled(corners, clipper::pftEvenOdd), clipper::ptSubject, true);
  sweep.AddPaths(filled(corners, polygon.area() > 0 ? clipper::pftPositive : clipper::pftNegative),
                 clipper::ptClip, true);
  clipper::Paths rings;
  sweep.Execute(clipper::ctXor, rings);

  Tangles tangles;
  for (const clipper::Path& ring : rings) {
    const double area = clipper::Area(ring) * polygon.unit() * polygon.unit();
    tangles = {std::max(tangles.largest, area), tangles.total + area};
  }
  return tangles;
}

}  // namespace linepick
