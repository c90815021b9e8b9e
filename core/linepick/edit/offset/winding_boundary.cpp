#include <linepick/edit/offset/winding_boundary.hpp>

#include <ranges>

#include <clipper.hpp>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/geometry/regions/rings.hpp>
#include <linepick/geometry/regions/scanlines.hpp>
#include <linepick/index/spatial_index.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

namespace clipper = ClipperLib;

// Up to this many chords, trying them all is quicker than building an index.
constexpr std::size_t few_chords = 24;

// A loop divided into chords, with the scaling to and from Clipper's integer coordinates.
class ChordPolygon {
 public:
  // `shape_of` returns the `LineOrArc` of each of the loop's edges.
  template <class Edge, class ShapeOf>
  ChordPolygon(std::span<const Edge> loop, ShapeOf shape_of, double sag) {
    for (const Edge& edge : loop) {
      firsts_.push_back(corners_.size());
      add(std::invoke(shape_of, edge), sag);
    }
    firsts_.push_back(corners_.size());
    for (const Point corner : corners_) bounds_.include(corner);
    middle_ = bounds_.centre();
    // Clipper computes crossings in doubles, so 40 bits leave it some precision to spare.
    unit_ = std::max(std::ldexp(size(), -40), 1e-300);
  }

  // These two ignore `move_left`.
  const Box& bounds() const { return bounds_; }
  double size() const { return length(bounds_.size()); }
  // Returns the length that 1 stands for in Clipper's coordinates.
  double unit() const { return unit_; }
  double sag() const { return sag_; }
  std::size_t count() const { return corners_.size(); }
  Segment chord(std::size_t i) const { return {corners_[i], corners_[(i + 1) % count()]}; }
  // For the index after the last edge, this returns `count()`.
  std::size_t first_chord_of(std::size_t edge) const { return firsts_[edge]; }
  std::size_t edge_of(std::size_t chord) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(firsts_, chord) - firsts_.begin()) - 1;
  }

  // Offsets the polygon by a tiny distance, by moving each vertex along its bisector. The floor of
  // 0.01 limits how far the tip of a very sharp corner moves.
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
    for (std::size_t i = 0; i < count(); ++i) all[i] = {chord(i).a, chord(i).b, {.width = 0}};
    return all;
  }

  double area() const {
    RingArea sum(middle_);
    for (std::size_t i = 0; i < count(); ++i) sum.add_edge(chord(i).a, chord(i).b);
    return sum.signed_area();
  }

  // Whether the polygon never meets itself. Most loops do not, and this finds that out far sooner
  // than Clipper, whose time can grow with the square of the number of vertices.
  bool is_simple() const {
    const std::vector<Segment> all = chords();
    const auto stay_apart = [&](std::size_t one, std::size_t other) {
      if (other <= one) return true;
      const Segment &first = all[one], &second = all[other];
      const bool are_neighbours = other == one + 1 || other - one + 1 == count();
      if (!are_neighbours)
        return !crossing(first, second) && least_end_distance(first, second) > 4 * unit_;
      // Neighbouring chords always share a vertex, and overlap only if one doubles back along the
      // other.
      const Point direction = first.b - first.a;
      return dot(direction, second.b - second.a) > 0 || cross(direction, second.b - second.a) != 0;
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

  clipper::Path to_clipper_path() const {
    clipper::Path path(count());
    std::ranges::transform(corners_, path.begin(), [this](Point corner) {
      const Point scaled = (corner - middle_) / unit_;
      return clipper::IntPoint(std::llround(scaled.x), std::llround(scaled.y));
    });
    return path;
  }
  Point point_at(clipper::IntPoint scaled) const {
    return middle_ + Point{static_cast<double>(scaled.X), static_cast<double>(scaled.Y)} * unit_;
  }

 private:
  // Appends the start of each of the edge's chords. A chord that spans the angle a on a circle of
  // radius r lies up to about r a^2 / 8 from it, which gives the number of steps.
  void add(const LineOrArc& shape, double sag) {
    corners_.push_back(shape.from);
    if (shape.is_straight()) return;
    const double allowed = std::clamp(sag, shape.radius * 1e-7, shape.radius / 100);
    const double steps = std::ceil(std::abs(shape.sweep) / std::sqrt(8 * allowed / shape.radius));
    check_segment_count(static_cast<double>(count()) + steps);
    sag_ = std::max(sag_, shape.radius * std::pow(shape.sweep / steps, 2) / 8);
    for (int step = 1; step < steps; ++step)
      corners_.push_back(shape.at(shape.length() * step / steps));
  }

  std::vector<Point> corners_;
  std::vector<std::size_t> firsts_;  // the first chord of each edge, and then the count
  Box bounds_;
  Point middle_;
  double unit_ = 0;
  double sag_ = 0;
};

// Returns the boundary of the area that the rule fills, as rings that do not cross.
clipper::Paths resolve_crossings(const clipper::Path& path, clipper::PolyFillType rule) {
  // This many vertices take about ten seconds, and the time grows with the square of the number.
  if (constexpr std::size_t max_vertices = 500'000; path.size() > max_vertices)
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

// Finds which of the loop's edges each side of Clipper's answer lies on.
class SourceEdgeMatcher {
 public:
  SourceEdgeMatcher(std::span<const OffsetEdge> loop, const ChordPolygon& polygon,
                    const clipper::Path& corners)
      : loop_(loop), polygon_(polygon), corners_(corners) {}

  BoundaryRing match(const clipper::Path& path) {
    std::vector<std::size_t> chords(path.size());
    for (std::size_t i = 0; i < path.size(); ++i)
      chords[i] = chord_under(path[i], path[(i + 1) % path.size()],
                              i > 0 ? std::optional(next(chords[i - 1])) : std::nullopt);

    // Consecutive chords of one edge make one run. The ring must not start in the middle of a run.
    const auto continues_run = [&](std::size_t i) {
      const std::size_t before = chords[(i + path.size() - 1) % path.size()];
      return chords[i] == before ||
             (chords[i] == before + 1 && polygon_.edge_of(chords[i]) == polygon_.edge_of(before));
    };
    std::size_t start = 0;
    while (start < path.size() && continues_run(start)) ++start;
    BoundaryRing ring;
    for (std::size_t step = 0; step < path.size(); ++step) {
      const std::size_t i = (start + step) % path.size();
      const std::size_t after = (i + 1) % path.size();
      const auto edge = static_cast<std::uint32_t>(polygon_.edge_of(chords[i]));
      if (step == 0 || !continues_run(i))
        ring.push_back({edge, polygon_.point_at(path[i]), {}, along(edge, chords[i])});
      ring.back().to = polygon_.point_at(path[after]);
      ring.back().to_along = along(edge, chords[i]);
      ring.back().enters_next_edge =
          chords[after] == next(chords[i]) && path[after] == corners_[chords[after]];
    }
    return ring;
  }

 private:
  std::size_t next(std::size_t chord) const { return (chord + 1) % polygon_.count(); }

  // Returns how far along its edge the middle of a chord is.
  double along(std::uint32_t edge, std::size_t chord) const {
    const std::size_t first = polygon_.first_chord_of(edge);
    return loop_[edge].shape.length() * (static_cast<double>(chord - first) + 0.5) /
           static_cast<double>(polygon_.first_chord_of(edge + 1) - first);
  }

  // Returns the chord that this side lies on. Of chords that coincide, one that runs the same way
  // is preferred. `likely` is tried first, which usually spares a search.
  std::size_t chord_under(clipper::IntPoint from, clipper::IntPoint to,
                          std::optional<std::size_t> likely) {
    const Segment side{polygon_.point_at(from), polygon_.point_at(to)};
    // Clipper may merge sides that lie along each other, so only the middle is sure to be on the
    // chord.
    const Point middle = midpoint(side.a, side.b);
    const auto misfit = [&](std::size_t chord) {
      const Segment line = polygon_.chord(chord);
      const double backwards = dot(line.b - line.a, side.b - side.a) > 0 ? 0 : 8 * polygon_.unit();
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

  std::span<const OffsetEdge> loop_;
  const ChordPolygon& polygon_;
  const clipper::Path& corners_;
  std::vector<Segment> chords_;
  SpatialIndex index_;
};

BoundaryRing whole_loop_as_ring(std::span<const OffsetEdge> loop) {
  BoundaryRing ring;
  ring.reserve(loop.size());
  for (std::uint32_t edge = 0; edge < loop.size(); ++edge) {
    const LineOrArc& shape = loop[edge].shape;
    ring.push_back({.edge = edge,
                    .from = shape.from,
                    .to = shape.to,
                    .to_along = shape.length(),
                    .enters_next_edge = true});
  }
  return ring;
}

}  // namespace

WindingBoundary find_winding_boundary(std::span<const OffsetEdge> loop, bool is_positive,
                                      double distance) {
  ChordPolygon polygon(loop, &OffsetEdge::shape, std::abs(distance) / 256);
  // This is the tiny further step that the header describes.
  const double nudge = std::min(1e-9 * polygon.size(), std::abs(distance) / 1000);
  polygon.move_left(std::copysign(nudge, distance));
  WindingBoundary boundary{.rings = {},
                           .sag = polygon.sag(),
                           .tolerance = 32 * std::max(nudge, polygon.unit()),
                           .is_simple = polygon.is_simple()};
  if (boundary.is_simple) {
    if ((polygon.area() > 0) == is_positive) boundary.rings.push_back(whole_loop_as_ring(loop));
    return boundary;
  }

  const clipper::Path corners = polygon.to_clipper_path();
  SourceEdgeMatcher matcher(loop, polygon, corners);
  for (const clipper::Path& ring :
       resolve_crossings(corners, is_positive ? clipper::pftPositive : clipper::pftNegative))
    boundary.rings.push_back(matcher.match(ring));
  return boundary;
}

bool overlaps_itself_widely(std::span<const LineOrArc> loop, double sag, double allowed_area) {
  if (loop.size() <= few_chords) return false;
  const ChordPolygon polygon(loop, std::identity{}, sag);
  const Box& bounds = polygon.bounds();
  if (bounds.size().y == 0) return false;

  constexpr double scanline_count = 32;
  const double pitch = bounds.size().y / scanline_count;
  const auto to_scan_point = [&](Point point) {
    return ScanPoint{(point.y - bounds.min.y) / pitch - 0.5, point.x};
  };
  ScanlineFill fill;
  for (std::size_t i = 0; i < polygon.count(); ++i)
    fill.add_edge(to_scan_point(polygon.chord(i).a), to_scan_point(polygon.chord(i).b));
  double wound_twice = 0;
  fill.for_each_interval([&](ScanPoint from, ScanPoint to, int winding) {
    if (std::abs(winding) > 1) wound_twice += (to.along - from.along) * pitch;
    return true;
  });
  return wound_twice > bounds.size().x * bounds.size().y / 8 + 16 * allowed_area;
}

// The overlaps are where the even-odd rule disagrees with the rule that fills wherever the winding
// number has the sign of the loop's area.
SelfOverlap measure_self_overlap(std::span<const LineOrArc> loop, double sag) {
  const ChordPolygon polygon(loop, std::identity{}, sag);
  if (polygon.is_simple()) return {};
  const clipper::Path corners = polygon.to_clipper_path();
  clipper::Clipper sweep;
  sweep.AddPaths(resolve_crossings(corners, clipper::pftEvenOdd), clipper::ptSubject, true);
  sweep.AddPaths(
      resolve_crossings(corners, polygon.area() > 0 ? clipper::pftPositive : clipper::pftNegative),
      clipper::ptClip, true);
  clipper::Paths rings;
  sweep.Execute(clipper::ctXor, rings);

  SelfOverlap overlap;
  for (const clipper::Path& ring : rings) {
    const double area = clipper::Area(ring) * polygon.unit() * polygon.unit();
    overlap = {std::max(overlap.largest, area), overlap.total + area};
  }
  return overlap;
}

}  // namespace linepick
