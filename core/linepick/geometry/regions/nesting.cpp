#include <linepick/geometry/regions/nesting.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <ranges>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/geometry/regions/rings.hpp>

namespace linepick {
namespace {

// An outline may touch the ring that it is in, so a majority of several points decides.
constexpr std::size_t samples_per_outline = 3;
using SamplePoints = std::array<Point, samples_per_outline>;

// Finds the boxes that lie within another box, among those that have not been removed. It is a k-d
// tree of their least corners, in which each node counts the boxes that remain under it.
class RemainingBoxes {
 public:
  // The boxes must outlive it.
  explicit RemainingBoxes(std::span<const Box> boxes) : boxes_(boxes), leaf_of_(boxes.size()) {
    corners_.reserve(boxes.size());
    for (const Box& box : boxes) corners_.push_back({box.min, corners_.size()});
    split_at_medians(corners_);
    tree_ = BoxTree(corners_, [](const BoxCorner& one) { return Box{one.point, one.point}; });
    remaining_.resize(2 * tree_.first_leaf());
    for (std::size_t leaf = tree_.first_leaf(); const BoxCorner& corner : corners_) {
      leaf_of_[corner.box] = leaf;
      remaining_[leaf++] = 1;
    }
    for (std::size_t node = tree_.first_leaf() - 1; node >= BoxTree::root; --node)
      remaining_[node] = remaining_[2 * node] + remaining_[2 * node + 1];
  }

  // Stops, and returns false, as soon as `visit` returns false. `visit` may remove its box.
  template <class Visit>
  bool for_each_within(const Box& area, Visit&& visit, std::size_t node = BoxTree::root) const {
    if (remaining_[node] == 0 || tree_.box(node).overlap(area).empty()) return true;
    if (!tree_.is_leaf(node))
      return for_each_within(area, visit, 2 * node) && for_each_within(area, visit, 2 * node + 1);
    const std::size_t box = corners_[node - tree_.first_leaf()].box;
    return !area.contains(boxes_[box].max) || visit(box);
  }

  bool has_any_within(const Box& area) const {
    return !for_each_within(area, [](std::size_t /*box*/) { return false; });
  }

  bool contains(std::size_t box) const { return remaining_[leaf_of_[box]] != 0; }
  void remove(std::size_t box) {
    for (std::size_t node = leaf_of_[box]; node >= BoxTree::root; node /= 2) --remaining_[node];
  }

 private:
  struct BoxCorner {
    Point point;
    std::size_t box;
  };

  // Orders the corners for a k-d tree, splitting along the longer axis. Each split comes where
  // `BoxTree` will make it, which is after the largest power of two that is less than the count.
  static void split_at_medians(std::span<BoxCorner> corners) {
    if (corners.size() <= 4) return;
    Box bounds;
    for (const BoxCorner& corner : corners) bounds.include(corner.point);
    const auto axis = bounds.size().x > bounds.size().y ? &Point::x : &Point::y;
    const std::size_t half = std::bit_ceil(corners.size()) / 2;
    std::ranges::nth_element(corners, corners.subspan(half).begin(), {},
                             [axis](const BoxCorner& corner) { return corner.point.*axis; });
    split_at_medians(corners.first(half));
    split_at_medians(corners.subspan(half));
  }

  std::span<const Box> boxes_;
  std::vector<BoxCorner> corners_;    // in the order of the leaves
  std::vector<std::size_t> leaf_of_;  // by box
  BoxTree tree_;
  std::vector<std::size_t> remaining_;  // by node
};

// Lists one outline's edges at a time into the same buffer.
class EdgeBuffer {
 public:
  // The result is valid until the next call.
  std::span<const CurveSpan> load(const OutlineList& outlines, std::size_t outline) {
    edges_.clear();
    outlines.append_edges(outline, edges_);
    return edges_;
  }

 private:
  std::vector<CurveSpan> edges_;
};

Box bounds_of_vertices(std::span<const CurveSpan> edges) {
  Box box;
  for (const CurveSpan& edge : edges) box.include(edge.chord.a);
  box.include(edges.back().chord.b);
  return box;
}

double enclosed_area(std::span<const CurveSpan> edges) {
  if (!edges.front().chord.joined_a) return 0;
  RingArea area(edges.front().chord.a);
  for (const CurveSpan& edge : edges) area.add_edge(edge.chord.a, edge.chord.b);
  return std::abs(area.signed_area());
}

// The samples are spread evenly over the outline's lines. The arbitrary offset of 0.37 keeps them
// off the ends and middles of lines, where outlines are most likely to touch.
SamplePoints sample_outline(std::span<const CurveSpan> edges) {
  const auto is_first_span = [](const CurveSpan& edge) { return edge.ends_at(End::a); };
  const auto line_count = static_cast<double>(std::ranges::count_if(edges, is_first_span));
  auto lines = std::views::filter(edges, is_first_span);
  SamplePoints samples;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double along = line_count * (static_cast<double>(i) + 0.37) / samples_per_outline;
    const CurveSpan& line = *std::ranges::next(lines.begin(), static_cast<std::ptrdiff_t>(along));
    samples[i] = line.point_on_line(along - std::floor(along));
  }
  return samples;
}

bool are_all_on(const SamplePoints& points, std::span<const CurveSpan> edges, double tolerance) {
  return std::ranges::all_of(points, [&](Point point) {
    return std::ranges::any_of(
        edges, [&](const CurveSpan& edge) { return edge.nearest(point).distance <= tolerance; });
  });
}

// A sample point of an outline that may be inside the ring that is being tested.
struct InsideTest {
  Point point;
  std::size_t outline = 0;
  int winding = 0;
};

// Tests many points against one ring without indexing it. The points are sorted by y, so each edge
// finds those that are level with it by a binary search.
void find_windings(std::span<const CurveSpan> ring, std::span<InsideTest> tests) {
  const auto y_of = [](const InsideTest& test) { return test.point.y; };
  std::ranges::sort(tests, {}, y_of);
  for (const CurveSpan& edge : ring) {
    const auto [low, high] = std::minmax(edge.chord.a.y, edge.chord.b.y);
    for (auto test = std::ranges::lower_bound(tests, low, {}, y_of);
         test != tests.end() && test->point.y < high; ++test)
      test->winding += winding_of_edge(edge.chord.a, edge.chord.b, test->point);
  }
}

class NestingFinder {
 public:
  NestingFinder(const OutlineList& outlines, double tolerance)
      : outlines_(outlines), tolerance_(tolerance), nesting_(outlines.size) {
    boxes_.reserve(outlines.size);
    candidates_.reserve(outlines.size);
    for (std::size_t i = 0; i < outlines.size; ++i) {
      const auto edges = buffer_.load(outlines, i);
      boxes_.push_back(bounds_of_vertices(edges));
      candidates_.push_back({sample_outline(edges)});
      nesting_[i].area = enclosed_area(edges);
    }
  }

  std::vector<Nesting> find() && {
    std::vector<std::size_t> by_area(outlines_.size);
    std::iota(by_area.begin(), by_area.end(), 0);
    std::ranges::sort(by_area, {}, [this](std::size_t one) { return nesting_[one].area; });

    RemainingBoxes unclaimed(boxes_);
    for (const std::size_t ring : by_area) {
      if (nesting_[ring].area > 0 && !nesting_[ring].copy_of) claim_for(ring, unclaimed);
    }
    for (Nesting& one : nesting_) {
      if (one.copy_of) one.parent = nesting_[*one.copy_of].parent;
    }
    // A parent is larger than its children, so this reaches it before them.
    for (const std::size_t one : std::views::reverse(by_area))
      nesting_[one].is_a_hole = nesting_[one].parent && !nesting_[*nesting_[one].parent].is_a_hole;
    return std::move(nesting_);
  }

 private:
  struct NestingCandidate {
    SamplePoints samples;
    std::size_t samples_inside = 0;  // how many are in the ring that is being tested
    bool is_original = false;        // whether it has claimed others, and so cannot become a copy
  };

  // Finds the ring's copies and children among the outlines that have not been claimed yet.
  void claim_for(std::size_t ring, RemainingBoxes& unclaimed) {
    candidates_[ring].is_original = true;
    // Most rings have no candidates, so their edges are listed only on demand.
    std::span<const CurveSpan> loaded;
    const auto edges = [&] {
      if (loaded.empty()) loaded = buffer_.load(outlines_, ring);
      return loaded;
    };
    const Box& box = boxes_[ring];
    const double ring_area = nesting_[ring].area;
    // Moving the outline by the tolerance changes the area by about this much.
    const double area_tolerance = 2 * (box.size().x + box.size().y) * tolerance_;
    tests_.clear();
    unclaimed.for_each_within(box.grown(tolerance_), [&](std::size_t other) {
      NestingCandidate& candidate = candidates_[other];
      const double area = nesting_[other].area;
      if (area < ring_area - area_tolerance) {
        candidate.samples_inside = 0;
        for (const Point point : candidate.samples) tests_.push_back({point, other});
      } else if (!candidate.is_original && area > 0 && area <= ring_area + area_tolerance &&
                 are_all_on(candidate.samples, edges(), tolerance_)) {
        nesting_[other].copy_of = ring;
        unclaimed.remove(other);
      }
      return true;
    });

    if (!tests_.empty()) find_windings(edges(), tests_);
    constexpr std::size_t majority = samples_per_outline / 2 + 1;
    for (const auto& [point, outline, winding] : tests_) {
      if (is_filled(winding, FillRule::even_odd) &&
          ++candidates_[outline].samples_inside == majority) {
        nesting_[outline].parent = ring;
        unclaimed.remove(outline);
      }
    }
  }

  const OutlineList& outlines_;
  double tolerance_;
  // These three are by outline.
  std::vector<Nesting> nesting_;
  std::vector<Box> boxes_;
  std::vector<NestingCandidate> candidates_;
  EdgeBuffer buffer_;
  std::vector<InsideTest> tests_;
};

}  // namespace

std::vector<Nesting> find_nesting(const OutlineList& outlines, double tolerance) {
  return NestingFinder(outlines, tolerance).find();
}

std::vector<std::vector<std::size_t>> group_with_holes(std::span<const Nesting> nesting) {
  std::vector<std::vector<std::size_t>> groups(nesting.size());
  // The outer outlines are added first, so that each comes before its holes.
  for (const bool holes : {false, true}) {
    for (std::size_t i = 0; i < nesting.size(); ++i) {
      if (nesting[i].is_a_hole == holes && !nesting[i].copy_of)
        groups[holes ? *nesting[i].parent : i].push_back(i);
    }
  }
  std::erase_if(groups, [](const std::vector<std::size_t>& group) { return group.empty(); });
  return groups;
}

std::optional<std::size_t> find_broken_outline(const OutlineList& open, const OutlineList& closed) {
  if (open.size == 0) return std::nullopt;
  EdgeBuffer buffer;
  std::vector<Box> closed_boxes(closed.size);
  for (std::size_t i = 0; i < closed.size; ++i)
    closed_boxes[i] = bounds_of_vertices(buffer.load(closed, i));
  const RemainingBoxes rings(closed_boxes);

  std::vector<Box> open_boxes(open.size);
  for (std::size_t i = 0; i < open.size; ++i) {
    const auto edges = buffer.load(open, i);
    open_boxes[i] = bounds_of_vertices(edges);
    const double gap = distance(edges.front().chord.a, edges.back().chord.b);
    const bool nearly_closes = gap < length(open_boxes[i].size()) / 4;
    if (nearly_closes && rings.has_any_within(open_boxes[i])) return i;
  }

  RemainingBoxes outside_rings(open_boxes);
  for (const Box& box : closed_boxes) {
    outside_rings.for_each_within(box, [&](std::size_t enclosed) {
      outside_rings.remove(enclosed);
      return true;
    });
  }
  Box bounds;
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < open.size; ++i) {
    if (!outside_rings.contains(i)) continue;
    bounds.include(open_boxes[i]);
    first = first.value_or(i);
  }
  return rings.has_any_within(bounds) ? first : std::nullopt;
}

}  // namespace linepick
