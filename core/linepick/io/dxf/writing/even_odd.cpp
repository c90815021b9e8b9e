#include <linepick/io/dxf/writing/even_odd.hpp>

#include <map>
#include <set>

#include <linepick/model/objects/objects.hpp>

namespace linepick::dxf {
namespace {

constexpr std::size_t most_chords_to_cut = 20'000;
constexpr std::size_t most_cut_pieces = 60'000;
// These are fractions of the fill's size.
constexpr double probe_distance = 1e-7;
constexpr double vertex_tolerance = 1e-6;
constexpr double region_tolerance = 1e-12;

FilledShape with_straight_edges(FilledShape shape, const Transform& transform = {}) {
  for (CurveSpan& edge : shape.edges) edge = {{transform(edge.chord.a), transform(edge.chord.b)}};
  return shape;
}

// Links directed edges into closed polygons. Ends that are within the tolerance count as one.
class PolygonLinker {
 public:
  PolygonLinker(Point origin, double tolerance) : origin_(origin), tolerance_(tolerance) {}

  // Returns false if it has this edge already.
  bool add(Point from, Point to) {
    const std::pair edge{vertex_at(from), vertex_at(to)};
    return edge.first == edge.second || edges_.insert(edge).second;
  }

  // Returns nothing if some chain of edges does not close.
  std::optional<std::vector<FillLoop>> link() && {
    std::vector<FillLoop> loops;
    while (!edges_.empty()) {
      FillLoop& loop = loops.emplace_back();
      const std::size_t start = edges_.begin()->first;
      for (std::size_t at = start; at != start || loop.edges.empty();) {
        const auto next = edges_.lower_bound({at, 0});
        if (next == edges_.end() || next->first != at) return std::nullopt;
        loop.edges.push_back({vertices_[at], vertices_[next->second]});
        at = next->second;
        edges_.erase(next);
      }
    }
    return loops;
  }

 private:
  std::size_t vertex_at(Point point) {
    const Point scaled = (point - origin_) / tolerance_;
    const std::pair cell{std::floor(scaled.x), std::floor(scaled.y)};
    for (const double x : {0, -1, 1}) {
      for (const double y : {0, -1, 1}) {
        const auto found = cells_.find({cell.first + x, cell.second + y});
        if (found != cells_.end()) return found->second;
      }
    }
    vertices_.push_back(point);
    return cells_[cell] = vertices_.size() - 1;
  }

  Point origin_;
  double tolerance_;
  std::vector<Point> vertices_;
  std::map<std::pair<double, double>, std::size_t> cells_;  // the vertex in each cell of a grid
  std::set<std::pair<std::size_t, std::size_t>> edges_;
};

class AreaOutliner {
 public:
  AreaOutliner(const Drawing& drawing, SegmentIds run)
      : AreaOutliner(object_of(drawing, run.front()),
                     with_straight_edges({closed_edges_of(drawing, run)}).edges) {}

  // How many of some pieces have the area on just one side, and how many do not.
  struct Tally {
    std::size_t bounding = 0;
    std::size_t others = 0;
  };

  bool is_too_intricate() const {
    return chord_count_ > most_chords_to_cut || piece_count_ > most_cut_pieces;
  }
  bool rules_agree() const { return rules_agree_; }
  bool has_doubled_edges() const { return has_doubled_edges_; }
  std::span<const CurveSpan> clip_edges() const { return clip_edges_; }
  std::optional<std::vector<FillLoop>> polygons() && { return std::move(linker_).link(); }

  Tally cut(std::span<const CurveSpan> edges) {
    Tally tally;
    std::vector<PointOnLine> cuts;
    for (const CurveSpan& edge : edges) {
      if (is_too_intricate()) break;
      const CurveSpan chord{{edge.chord.a, edge.chord.b}};
      cuts = {{0, chord.chord.a}, {1, chord.chord.b}};
      fill_.add_crossings(chord, cuts);
      for (const Region& clip : clips_) clip.add_crossings(chord, cuts);
      std::ranges::sort(cuts, {}, &PointOnLine::t);
      for (std::size_t i = 1; i < cuts.size(); ++i) test(cuts[i - 1].point, cuts[i].point, tally);
    }
    return tally;
  }

 private:
  AreaOutliner(const Object& shape, const std::vector<CurveSpan>& edges)
      : fill_(FilledShape{edges, shape.fill->rule}, region_tolerance),
        even_odd_(FilledShape{edges, FillRule::even_odd}, region_tolerance),
        size_(length(fill_.bounds().size())),
        linker_(fill_.bounds().min, size_ * vertex_tolerance),
        chord_count_(edges.size()) {
    for (std::size_t i = 0; shape.clip && i < shape.clip->areas.size(); ++i) {
      std::vector<FilledShape> shapes;
      for (const FilledShape& one : shape.clip->areas[i]->shapes()) {
        chord_count_ += one.edges.size();
        if (is_too_intricate()) return;
        shapes.push_back(with_straight_edges(one, shape.clip->to_drawing));
        std::ranges::copy_if(shapes.back().edges, std::back_inserter(clip_edges_),
                             [this](const CurveSpan& edge) {
                               return !edge.loose_bounds().overlap(fill_.bounds()).empty();
                             });
      }
      clips_.emplace_back(shapes, region_tolerance);
    }
  }

  bool is_painted(Point point) {
    const bool is_inside =
        fill_.contains(point) &&
        std::ranges::all_of(clips_, [point](const Region& clip) { return clip.contains(point); });
    rules_agree_ = rules_agree_ && is_inside == even_odd_.contains(point);
    return is_inside;
  }

  void test(Point from, Point to, Tally& tally) {
    const double span = distance(from, to);
    if (span <= size_ * probe_distance) return;
    ++piece_count_;
    const Point aside = perpendicular(to - from) * (size_ * probe_distance / span);
    const bool is_on_the_left = is_painted(midpoint(from, to) + aside);
    if (is_on_the_left == is_painted(midpoint(from, to) - aside)) {
      ++tally.others;
      return;
    }
    ++tally.bounding;
    if (!(is_on_the_left ? linker_.add(from, to) : linker_.add(to, from)))
      has_doubled_edges_ = true;
  }

  Region fill_;
  Region even_odd_;
  std::vector<Region> clips_;
  std::vector<CurveSpan> clip_edges_;  // those that may cross the fill
  double size_;
  PolygonLinker linker_;
  std::size_t chord_count_;
  std::size_t piece_count_ = 0;
  bool rules_agree_ = true;
  bool has_doubled_edges_ = false;
};

}  // namespace

EvenOddLoops find_even_odd_loops(const Drawing& drawing, SegmentIds run) {
  using enum EvenOddLoops::Result;
  std::vector<SegmentIds> paths;
  for_each_path(drawing, run, [&](SegmentIds path) { paths.push_back(path); });
  const Object& shape = object_of(drawing, run.front());
  const auto has_length = [&](SegmentId id) { return length(drawing[id]) > 1e-100; };
  if ((shape.fill->rule == FillRule::even_odd && !shape.clip) ||
      std::ranges::none_of(run, has_length))
    return {unchanged, paths};

  AreaOutliner outliner(drawing, run);
  std::vector<SegmentIds> bounding;
  bool is_any_path_divided = outliner.cut(outliner.clip_edges()).bounding > 0;
  for (const SegmentIds path : paths) {
    const AreaOutliner::Tally tally = outliner.cut(closed_edges_of(drawing, path));
    if (tally.bounding > 0) bounding.push_back(path);
    is_any_path_divided = is_any_path_divided || (tally.bounding > 0 && tally.others > 0);
  }
  if (outliner.is_too_intricate()) return {too_intricate, paths};
  if (outliner.rules_agree()) return {unchanged, paths};
  if (!is_any_path_divided && !outliner.has_doubled_edges()) return {fewer_paths, bounding};
  auto linked = std::move(outliner).polygons();
  return linked ? EvenOddLoops{polygons, {}, std::move(*linked)}
                : EvenOddLoops{too_intricate, paths};
}

}  // namespace linepick::dxf
