#include <linepick/edit/regions/closed_area.hpp>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/edit/paths/joining.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

Region region_inside(std::span<const FilledRings> shapes) {
  std::vector<FilledShape> all;
  for (const auto& [rings, rule] : shapes) {
    all.push_back({{}, rule});
    for (const Chain& ring : rings) append_edges(ring, all.back().edges);
  }
  return Region(all);
}

Box box_around_line(const Line& line) {
  return line.curve ? bounds_of(*line.curve) : Box::around(line.segment.a, line.segment.b);
}

// Appends the `count` lines from `first` on, which are those under a node of the ring's tree. If
// the node's box misses the area, one straight line stands for them all. It stays inside that box,
// so the ring still winds about each point of the area as it did.
void append_lines_near(const Chain& ring, const BoxTree& tree, const Box& area, std::size_t node,
                       std::size_t first, std::size_t count, Chain& near) {
  if (first >= ring.size()) return;
  if (tree.box(node).overlap(area).empty()) {
    const Line& last = ring[std::min(first + count, ring.size()) - 1];
    near.push_back({.segment = {ring[first].segment.a, last.segment.b}});
  } else if (tree.is_leaf(node)) {
    near.push_back(ring[first]);
  } else {
    append_lines_near(ring, tree, area, 2 * node, first, count / 2, near);
    append_lines_near(ring, tree, area, 2 * node + 1, first + count / 2, count / 2, near);
  }
}

// Connected paths may miss each other by rounding, but a ring must have no gaps.
Chain with_gaps_bridged(const Chain& outline) {
  Chain ring;
  for (Point reached = outline.back().segment.b; const Line& line : outline) {
    if (reached != line.segment.a) ring.push_back({.segment = {reached, line.segment.a}});
    ring.push_back(line);
    reached = line.segment.b;
  }
  return ring;
}

}  // namespace

ClosedArea::ClosedArea(const Box& box) : shapes_{{.rings = {Chain{}}}}, region_(box) {
  const std::array corners = box.corners();
  for (std::size_t i = 0; i < corners.size(); ++i)
    shapes_[0].rings[0].push_back({.segment = {corners[i], corners[(i + 1) % corners.size()]}});
  index_rings();
}

ClosedArea::ClosedArea(std::vector<FilledRings> shapes)
    : shapes_(std::move(shapes)), region_(region_inside(shapes_)) {
  index_rings();
}

void ClosedArea::index_rings() {
  for (std::size_t shape = 0; shape < shapes_.size(); ++shape) {
    for (std::size_t ring = 0; ring < shapes_[shape].rings.size(); ++ring)
      rings_.push_back({shape, ring, BoxTree(shapes_[shape].rings[ring], box_around_line)});
  }
  ring_tree_ = BoxTree(rings_, [](const IndexedRing& one) { return one.lines.box(BoxTree::root); });
}

std::vector<FilledRings> ClosedArea::rings_near(const Box& box) const {
  std::vector<FilledRings> near;
  std::optional<std::size_t> last_shape;
  ring_tree_.search(box, [&](std::size_t index) {
    const auto& [shape, ring, lines] = rings_[index];
    if (last_shape != shape) near.push_back({.rule = shapes_[shape].rule});
    last_shape = shape;
    append_lines_near(shapes_[shape].rings[ring], lines, box, BoxTree::root, 0, lines.first_leaf(),
                      near.back().rings.emplace_back());
    return true;
  });
  return near;
}

ClosedArea enclosed_area(const Drawing& drawing, std::span<const SegmentId> ids) {
  const std::vector<ConnectedPaths> connected = connected_paths_of(drawing, ids);
  std::vector<const Chain*> outlines;
  for (const ConnectedPaths& shape : connected) {
    if (!shape.is_closed()) throw Error("the path to crop to must be closed");
    outlines.push_back(&shape.chain);
  }

  // Each hole goes into one shape with the outline around it. The even-odd rule then works
  // whichever direction either is drawn in.
  std::vector<FilledRings> shapes;
  for (const std::vector<std::size_t>& group :
       group_with_holes(find_nesting(list_outlines(outlines), rounding_tolerance(drawing)))) {
    shapes.push_back({.rule = FillRule::even_odd});
    for (const std::size_t i : group)
      shapes.back().rings.push_back(with_gaps_bridged(*outlines[i]));
  }
  return ClosedArea(std::move(shapes));
}

}  // namespace linepick
