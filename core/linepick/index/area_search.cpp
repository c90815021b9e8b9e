#include <linepick/index/area_search.hpp>

#include <bit>

#include <linepick/index/simd.hpp>

namespace linepick::detail {
namespace {

// Two convex shapes overlap unless a line parallel to one of their sides separates them. Each
// `overlap` returns a number whose sign is all that matters: it is not negative if they overlap. In
// each std::min, the value that may be an empty lane's NaN comes first, so that it is passed on.
//
// `in_x` and `in_y` are how far the shapes overlap along those axes. `across` is how far they
// overlap at right angles to a sweep, multiplied by half its length to save a square root.

float overlap(const SweptRect& area, const Rect& r) {
  const float dx = (r.left + r.right) / 2 - area.x;
  const float dy = (r.top + r.bottom) / 2 - area.y;
  const float half_widths = area.half_width + (r.right - r.left) / 2;
  const float half_heights = area.half_height + (r.bottom - r.top) / 2;
  const float in_x = half_widths + std::abs(area.sweep_x) - std::abs(dx);
  const float in_y = half_heights + std::abs(area.sweep_y) - std::abs(dy);
  const float across = std::abs(area.sweep_y) * half_widths +
                       std::abs(area.sweep_x) * half_heights -
                       std::abs(area.sweep_x * dy - area.sweep_y * dx);
  return std::min(std::min(in_x, in_y), across);
}

SweptRect swept_rect_of(const Capsule& c) {
  return {(c.ax + c.bx) / 2, (c.ay + c.by) / 2, (c.bx - c.ax) / 2,
          (c.by - c.ay) / 2, c.radius,          c.radius};
}

// Returns a capsule's radius times half its length, or a little more, without a square root. The
// length of a vector is at most its larger component plus sqrt(2) - 1 times its smaller.
float radius_term(const SweptRect& capsule) {
  const float x = std::abs(capsule.sweep_x);
  const float y = std::abs(capsule.sweep_y);
  return capsule.half_width * (std::max(x, y) + 0.415F * std::min(x, y));
}

float overlap(const SweptRect& p, const Capsule& capsule) {
  const SweptRect q = swept_rect_of(capsule);
  const float dx = q.x - p.x;
  const float dy = q.y - p.y;
  const float half_widths = p.half_width + q.half_width;
  const float half_heights = p.half_height + q.half_height;
  const float axes_cross = std::abs(p.sweep_x * q.sweep_y - p.sweep_y * q.sweep_x);
  const auto across = [&](const SweptRect& s, float half_width, float half_height) {
    return axes_cross + std::abs(s.sweep_y) * half_width + std::abs(s.sweep_x) * half_height -
           std::abs(s.sweep_x * dy - s.sweep_y * dx);
  };
  const float in_x = half_widths + std::abs(p.sweep_x) + std::abs(q.sweep_x) - std::abs(dx);
  const float in_y = half_heights + std::abs(p.sweep_y) + std::abs(q.sweep_y) - std::abs(dy);
  return std::min(std::min(in_x, in_y),
                  std::min(across(p, half_widths, half_heights),
                           across(q, p.half_width, p.half_height) + radius_term(q)));
}

// A rectangle with no sweep has its own overloads, which take a third of the arithmetic.
struct StaticRect : SweptRect {};

bool is_static(const SweptRect& area) {
  return area.sweep_x == 0 && area.sweep_y == 0;
}

float overlap(const StaticRect& area, const Rect& r) {
  return std::min(
      std::min(area.x + area.half_width - r.left, r.right - (area.x - area.half_width)),
      std::min(area.y + area.half_height - r.top, r.bottom - (area.y - area.half_height)));
}

float overlap(const StaticRect& area, const Capsule& capsule) {
  const SweptRect q = swept_rect_of(capsule);
  const float dx = q.x - area.x;
  const float dy = q.y - area.y;
  const float in_x = area.half_width + q.half_width + std::abs(q.sweep_x) - std::abs(dx);
  const float in_y = area.half_height + q.half_height + std::abs(q.sweep_y) - std::abs(dy);
  const float across = std::abs(q.sweep_y) * area.half_width +
                       std::abs(q.sweep_x) * area.half_height + radius_term(q) -
                       std::abs(q.sweep_x * dy - q.sweep_y * dx);
  return std::min(std::min(in_x, in_y), across);
}

// Returns a bit mask of the lanes that overlap the area.
template <class Node, class Area>
std::uint32_t overlapping_lanes(const Node& node, const Area& area) {
  std::uint32_t found = 0;
#pragma GCC unroll 1  // GCC would otherwise unroll the loop instead of vectorising it
  for (std::uint32_t i = 0; i < lanes; ++i)
    found |= (overlap(area, node.get(i)) >= 0 ? 1U : 0U) << i;
  return found;
}

template <class Area>
bool visit_leaf(const Leaf& leaf, const Area& area, const std::function<bool(SegmentId)>& visit) {
  for (std::uint32_t rest = overlapping_lanes(leaf, area); rest != 0; rest &= rest - 1) {
    if (!visit(leaf.child[static_cast<std::size_t>(std::countr_zero(rest))])) return false;
  }
  return true;
}

// Searches only those leaves of the grid cell that are within `steps` of the location.
template <class Area>
LINEPICK_VECTOR_CODE bool traverse_cell(const RectTree& tree, LeafGrid::Location location,
                                        int steps, const Area area,
                                        const std::function<bool(SegmentId)>& visit) {
  for (std::uint32_t rest = location.lanes_within(steps); rest != 0; rest &= rest - 1) {
    const std::uint32_t leaf =
        location.cell->child[static_cast<std::size_t>(std::countr_zero(rest))];
    if (!visit_leaf(tree.leaves[leaf], area, visit)) return false;
  }
  return true;
}

// Searches from the root. `above` is the stack: for each height, it holds the node on the current
// path and those of its overlapping lanes that are still to be entered.
template <class Node, class Area>
LINEPICK_VECTOR_CODE bool traverse(const IndexTree<Node>& tree, const Area area,
                                   const std::function<bool(SegmentId)>& visit) {
  struct PendingNode {
    const Node* node;
    std::uint32_t lanes_left;
  };
  std::array<PendingNode, max_levels> above;
  const auto top = static_cast<std::size_t>(tree.height);
  std::size_t height = top;
  for (std::uint32_t index = tree.root;;) {
    PendingNode level{nullptr, 0};
    if (height > 0) {
      level = {&tree.nodes[index], overlapping_lanes(tree.nodes[index], area)};
    } else if (!visit_leaf(tree.leaves[index], area, visit)) {
      return false;
    }
    while (level.lanes_left == 0) {
      if (height == top) return true;
      level = above[++height];
    }
    index = level.node->child[static_cast<std::size_t>(std::countr_zero(level.lanes_left))];
    above[height--] = {level.node, level.lanes_left & (level.lanes_left - 1)};
  }
}

template <class Node>
bool search_tree(const IndexTree<Node>& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit) {
  if (tree.empty()) return true;
  return is_static(area) ? traverse(tree, StaticRect{area}, visit) : traverse(tree, area, visit);
}

}  // namespace

SweptRect SweptRect::along(Point from, Point to, Point half_size) {
  const Point middle = midpoint(from, to);
  const Point half_sweep = (to - from) / 2;
  const auto size_of = [](Point point) { return std::abs(point.x) + std::abs(point.y); };
  const double pad =
      double{relative_padding} * (size_of(middle) + size_of(half_sweep) + size_of(half_size));
  return {to_float(middle.x),     to_float(middle.y),          to_float(half_sweep.x),
          to_float(half_sweep.y), to_float(half_size.x + pad), to_float(half_size.y + pad)};
}

bool search_area(const RectTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit) {
  return search_tree(tree, area, visit);
}

bool search_area(const RectTree& tree, const LeafGrid& grid, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit) {
  const LeafGrid::Location location = grid.locate(area.x, area.y);
  const int steps = grid.steps_in(std::max(area.half_width + std::abs(area.sweep_x),
                                           area.half_height + std::abs(area.sweep_y)));
  if (location.cell == nullptr || steps > location.steps_to_edge())
    return search_tree(tree, area, visit);
  return is_static(area) ? traverse_cell(tree, location, steps, StaticRect{area}, visit)
                         : traverse_cell(tree, location, steps, area, visit);
}

bool search_area(const CapsuleTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit) {
  return search_tree(tree, area, visit);
}

}  // namespace linepick::detail
