#include <linepick/index/packing.hpp>

#include <bit>

#include <linepick/geometry/ink_in_view.hpp>
#include <linepick/index/hilbert_order.hpp>
#include <linepick/index/vector_code.hpp>

namespace linepick::detail {
namespace {

// A line counts as long past this many times the usual spacing. A leaf spans about four.
constexpr double long_line_spacings = 12;

// Where the lines are, judged from a sample and by rank, so that a stray far away changes nothing.
struct Survey {
  Box bounds;
  Point median;
  double spacing = 0;
};

Survey survey(const SegmentView& segments, std::span<const SegmentId> ids) {
  constexpr std::size_t sample_size = 256;
  std::vector<double> xs;
  std::vector<double> ys;
  for (std::size_t i = 0; i < ids.size(); i += ids.size() / sample_size + 1) {
    const Point middle = midpoint(segments[ids[i]].a, segments[ids[i]].b);
    xs.push_back(middle.x);
    ys.push_back(middle.y);
  }
  std::ranges::sort(xs);
  std::ranges::sort(ys);

  const auto at_percent = [&](std::size_t percent) {
    const std::size_t rank = (xs.size() - 1) * percent / 100;
    return Point{xs[rank], ys[rank]};
  };
  const Box bulk{at_percent(5), at_percent(95)};
  const double side = std::max(bulk.size().x, bulk.size().y);
  return {bulk.grown(side), at_percent(50), side / std::sqrt(static_cast<double>(ids.size()))};
}

std::size_t nodes_for(std::size_t children) {
  return (children + lanes - 1) / lanes;
}

// Orders rectangles so that each run of 16 is one tile of a grid: by x into strips, and each strip
// by y. Tiles overlap far less than stretches of the curve, so a search enters fewer nodes.
std::vector<CurvePlace> in_tiles(std::span<const Rect> rects) {
  const auto key_of = [](float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return value < 0 ? ~bits : bits | 1U << 31;
  };
  std::vector<CurvePlace> places(rects.size());
  for (std::uint32_t i = 0; i < rects.size(); ++i)
    places[i] = {key_of(rects[i].left + rects[i].right), i};
  radix_sort(places);

  for (CurvePlace& place : places) place.key = key_of(rects[place.id].top + rects[place.id].bottom);
  const std::size_t strip =
      lanes *
      static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(nodes_for(rects.size())))));
  for (std::size_t first = 0; first < places.size(); first += strip) {
    radix_sort(std::span(places).subspan(first, std::min(strip, places.size() - first)));
  }
  return places;
}

// `mitres` has their reaches by id, if there are any.
LINEPICK_VECTOR_CODE RectTree pack_short_lines(const SegmentView& segments,
                                               std::span<const float> mitres,
                                               std::span<const CurvePlace> sorted, Point origin) {
  constexpr std::size_t prefetch_distance = 24;
  RectTree tree;
  std::vector<Rect> level;
  tree.leaves.reserve(nodes_for(sorted.size()));
  for (std::size_t first = 0; first < sorted.size(); first += lanes) {
    Leaf& leaf = tree.leaves.emplace_back();
    for (std::size_t i = first; i < std::min(first + lanes, sorted.size()); ++i) {
      const SegmentId coming = sorted[std::min(i + prefetch_distance, sorted.size() - 1)].id;
      __builtin_prefetch(&segments[coming]);
      const SegmentId id = sorted[i].id;
      double reach = ink_reach(segments[id]);
      if (!mitres.empty()) {
        __builtin_prefetch(&mitres[coming]);
        reach = std::max(reach, double{mitres[id]});
      }
      leaf.set(i - first, Capsule::around(segments[id], reach, origin), id);
    }
    level.push_back(rect_around(leaf));
  }

  tree.nodes.reserve(level.size() / (lanes - 1) + 8);
  for (std::size_t first_child = 0; level.size() > 1; ++tree.height) {
    const std::size_t first_node = tree.nodes.size();
    tree.nodes.resize(first_node + nodes_for(level.size()));
    const std::vector<CurvePlace> tiles = in_tiles(level);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const std::uint32_t child = tiles[i].id;
      tree.nodes[first_node + i / lanes].set(i % lanes, level[child],
                                             static_cast<std::uint32_t>(first_child + child));
    }
    level.resize(nodes_for(level.size()));
    for (std::size_t i = 0; i < level.size(); ++i)
      level[i] = rect_around(tree.nodes[first_node + i]);
    first_child = first_node;
    tree.root = static_cast<std::uint32_t>(first_node);
  }
  return tree;
}

struct LongLine {
  Capsule capsule;
  SegmentId id;
};

// Lines that lie alike get ends that are alike, whichever way they were drawn.
LongLine long_line(const SegmentView& segments, SegmentId id, Point origin) {
  Capsule c = Capsule::around(segments[id], reach_of(segments, id), origin);
  const bool level = std::abs(c.bx - c.ax) > std::abs(c.by - c.ay);
  if (level ? c.bx < c.ax : c.by < c.ay) c = {c.bx, c.by, c.ax, c.ay, c.radius};
  return {c, id};
}

constexpr std::array end_coordinates{&Capsule::ax, &Capsule::ay, &Capsule::bx, &Capsule::by};

// The least and the greatest of each end coordinate.
std::pair<Capsule, Capsule> spread_of(std::span<const LongLine> lines) {
  Capsule least = lines.front().capsule;
  Capsule most = least;
  for (const LongLine& line : lines) {
    for (const auto coordinate : end_coordinates) {
      least.*coordinate = std::min(least.*coordinate, line.capsule.*coordinate);
      most.*coordinate = std::max(most.*coordinate, line.capsule.*coordinate);
    }
  }
  return {least, most};
}

// A capsule is convex, so it holds a line if it holds both of its ends.
Capsule capsule_around(std::span<const LongLine> lines) {
  const auto [least, most] = spread_of(lines);
  Segment axis{midpoint({least.ax, least.ay}, {most.ax, most.ay}),
               midpoint({least.bx, least.by}, {most.bx, most.by}),
               {.width = 0}};
  for (const auto& [c, id] : lines) {
    const double stray =
        std::max(distance_to_segment(axis, {c.ax, c.ay}), distance_to_segment(axis, {c.bx, c.by}));
    axis.style.width = std::max(axis.style.width, 2 * (stray + double{c.radius}));
  }
  return Capsule::around(axis, ink_reach(axis), {});
}

// Halves the lines by the end coordinate that varies most, until they lie in runs of `run`.
void group_alike(std::span<LongLine> lines, std::size_t run) {
  if (lines.size() <= run) return;
  const auto spread = spread_of(lines);
  const auto widest = *std::ranges::max_element(end_coordinates, {}, [&](auto coordinate) {
    return spread.second.*coordinate - spread.first.*coordinate;
  });
  const std::size_t half = (lines.size() + run - 1) / run / 2 * run;
  std::ranges::nth_element(lines, lines.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](const LongLine& line) { return line.capsule.*widest; });
  group_alike(lines.first(half), run);
  group_alike(lines.subspan(half), run);
}

// `run` is how many lines each child can hold.
std::uint32_t add_long_node(CapsuleTree& tree, std::span<LongLine> lines, std::size_t run) {
  CapsuleNode node;
  if (run > 1) group_alike(lines, run);
  for (std::size_t i = 0; i * run < lines.size(); ++i) {
    const auto part = lines.subspan(i * run, std::min(run, lines.size() - i * run));
    if (run == 1) {
      node.set(i, part[0].capsule, part[0].id);
    } else {
      node.set(i, capsule_around(part), add_long_node(tree, part, run / lanes));
    }
  }
  auto& pool = run == 1 ? tree.leaves : tree.nodes;
  pool.push_back(node);
  return static_cast<std::uint32_t>(pool.size() - 1);
}

CapsuleTree pack_long_lines(std::span<LongLine> lines) {
  CapsuleTree tree;
  if (lines.empty()) return tree;
  std::size_t run = 1;
  for (; run * lanes < lines.size(); run *= lanes) ++tree.height;
  tree.leaves.reserve(nodes_for(lines.size()));
  tree.nodes.reserve(nodes_for(lines.size()) / (lanes - 1) + 8);
  tree.root = add_long_node(tree, lines, run);
  return tree;
}

}  // namespace

PackedTrees pack(const SegmentView& segments, std::span<const SegmentId> ids) {
  if (ids.empty()) return {};
  const Survey lie = survey(segments, ids);
  const HilbertCurve curve(lie.bounds);
  const double long_squared = std::pow(long_line_spacings * lie.spacing, 2);

  std::vector<CurvePlace> short_lines;
  std::vector<LongLine> long_lines;
  bool has_mitres = false;
  short_lines.reserve(ids.size());
  for (const SegmentId id : ids) {
    const Segment& segment = segments[id];
    const Point along = segment.b - segment.a;
    if (dot(along, along) > long_squared) {
      long_lines.push_back(long_line(segments, id, lie.median));
    } else {
      short_lines.push_back({curve.key(midpoint(segment.a, segment.b)), id});
      has_mitres |= may_be_mitred(segments, segment);
    }
  }
  sort_along_curve(short_lines, segments);
  const auto mitres =
      has_mitres ? segments.profiles()->reaches_of_mitres(segments) : std::vector<float>();
  PackedTrees trees{lie.median, pack_short_lines(segments, mitres, short_lines, lie.median),
                    pack_long_lines(long_lines)};
  trees.short_lines.spacing = to_float(lie.spacing);
  return trees;
}

}  // namespace linepick::detail
