#include <linepick/index/area_search.hpp>

#include <bit>

#include <linepick/index/vector_code.hpp>

namespace linepick::detail {
namespace {

SweptRect swept_rect_of(const Rect& r) {
  return {(r.left + r.right) / 2, (r.top + r.bottom) / 2, 0, 0,
          (r.right - r.left) / 2, (r.bottom - r.top) / 2};
}

SweptRect swept_rect_of(const Capsule& c) {
  return {(c.ax + c.bx) / 2, (c.ay + c.by) / 2, (c.bx - c.ax) / 2,
          (c.by - c.ay) / 2, c.radius,          c.radius};
}

// Two convex shapes overlap unless a line along one of their sides parts them. The answer is how
// far they are from that, in no unit: not negative when they overlap.
float overlap(const SweptRect& p, const SweptRect& q) {
  const float dx = q.x - p.x;
  const float dy = q.y - p.y;
  const float width = p.half_width + q.half_width;
  const float height = p.half_height + q.half_height;
  const float twist = std::abs(p.slide_x * q.slide_y - p.slide_y * q.slide_x);
  const auto across = [&](const SweptRect& s) {
    return twist + std::abs(s.slide_y) * width + std::abs(s.slide_x) * height -
           std::abs(s.slide_x * dy - s.slide_y * dx);
  };
  const float in_x = width + std::abs(p.slide_x) + std::abs(q.slide_x) - std::abs(dx);
  const float in_y = height + std::abs(p.slide_y) + std::abs(q.slide_y) - std::abs(dy);
  // in_x comes first because std::min hands on its first argument's NaN.
  return std::min(std::min(in_x, in_y), std::min(across(p), across(q)));
}

// A bit for each.
template <class Node>
LINEPICK_VECTOR_CODE std::uint32_t overlapping_lanes(const Node& node, const SweptRect& area) {
  std::uint32_t found = 0;
#pragma GCC unroll 1  // unrolled first, it would not be vectorised
  for (std::uint32_t i = 0; i < lanes; ++i)
    found |= (overlap(area, swept_rect_of(node.get(i))) >= 0 ? 1U : 0U) << i;
  return found;
}

template <class Node, class Visit>
bool each_overlapping(const Node& node, const SweptRect& area, const Visit& visit) {
  for (std::uint32_t rest = overlapping_lanes(node, area); rest != 0; rest &= rest - 1) {
    if (!visit(node.child[static_cast<std::size_t>(std::countr_zero(rest))])) return false;
  }
  return true;
}

template <class Node>
bool sweep(const Tree<Node>& tree, std::uint32_t index, int height, const SweptRect& area,
           const std::function<bool(SegmentId)>& visit) {
  if (height == 0) return tree.empty() || each_overlapping(tree.leaves[index], area, visit);
  return each_overlapping(tree.nodes[index], area, [&](std::uint32_t child) {
    return sweep(tree, child, height - 1, area, visit);
  });
}

}  // namespace

SweptRect SweptRect::along(Point from, Point to, Point half_size) {
  const Point middle = midpoint(from, to);
  const Point slide = (to - from) / 2;
  const double pad = double{slack} * (length(middle) + length(slide) + length(half_size));
  return {to_float(middle.x), to_float(middle.y),          to_float(slide.x),
          to_float(slide.y),  to_float(half_size.x + pad), to_float(half_size.y + pad)};
}

bool search_area(const RectTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit) {
  return sweep(tree, tree.root, tree.height, area, visit);
}

bool search_area(const CapsuleTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit) {
  return sweep(tree, tree.root, tree.height, area, visit);
}

}  // namespace linepick::detail
