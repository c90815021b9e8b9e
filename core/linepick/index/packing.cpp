#include <linepick/index/packing.hpp>

#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/index/simd.hpp>
#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/index/sorting/spatial_order.hpp>

namespace linepick::detail {
namespace {

// Orders rectangles so that each run of 16 is one tile: by x into strips, and each strip by y.
// Tiles overlap far less than runs along the Hilbert curve do, so a search enters fewer nodes.
std::vector<KeyedId> sort_into_tiles(std::span<const Rect> rects) {
  std::vector<KeyedId> keyed(rects.size());
  for (std::uint32_t i = 0; i < rects.size(); ++i)
    keyed[i] = {sort_key_of(rects[i].left + rects[i].right), i};
  radix_sort(keyed);

  for (KeyedId& item : keyed) item.key = sort_key_of(rects[item.id].top + rects[item.id].bottom);
  const double tiles_per_strip = std::ceil(std::sqrt(static_cast<double>(nodes_for(rects.size()))));
  const std::size_t strip = lanes * static_cast<std::size_t>(tiles_per_strip);
  for (std::size_t first = 0; first < keyed.size(); first += strip) {
    radix_sort(std::span(keyed).subspan(first, std::min(strip, keyed.size() - first)));
  }
  return keyed;
}

// Returns each leaf's rectangle. `mitres` gives, by id, how far each segment's mitred joints reach
// from its centre line, and is empty if there are none.
LINEPICK_VECTOR_CODE std::vector<Rect> fill_leaves(RectTree& tree, const SegmentView& segments,
                                                   std::span<const float> mitres,
                                                   std::span<const KeyedId> sorted, Point origin) {
  constexpr std::size_t prefetch_distance = 24;
  std::vector<Rect> rects;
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
    rects.push_back(rect_around(leaf));
  }
  return rects;
}

// Builds the levels above the leaves. `level` starts as the leaves' rectangles.
void add_nodes(RectTree& tree, std::vector<Rect> level) {
  tree.nodes.reserve(level.size() / (lanes - 1) + 8);
  for (std::size_t first_child = 0; level.size() > 1; ++tree.height) {
    const std::size_t first_node = tree.nodes.size();
    tree.nodes.resize(first_node + nodes_for(level.size()));
    const std::vector<KeyedId> tiles = sort_into_tiles(level);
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
}

}  // namespace

PackedTrees pack(const SegmentView& segments, std::span<const SegmentId> ids) {
  if (ids.empty()) return {};
  SortedSegments sorted(segments, ids);
  const auto mitres = sorted.has_short_mitres
                          ? segments.end_shape_source()->reaches_of_mitres(segments)
                          : std::vector<float>();
  PackedTrees trees{sorted.origin, {}, {}, pack_long_lines(sorted.long_lines)};
  std::vector<Rect> leaves =
      fill_leaves(trees.short_lines, segments, mitres, sorted.short_lines, sorted.origin);
  trees.grid = LeafGrid(leaves, sorted.main_area);
  add_nodes(trees.short_lines, std::move(leaves));
  trees.short_lines.spacing = to_float(sorted.spacing);
  return trees;
}

}  // namespace linepick::detail
