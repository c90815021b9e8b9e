// The nodes of the R-trees inside the spatial index. A node has 16 children, one in each SIMD lane.
// It keeps their bounds as floats, with an array for each coordinate, so that a loop over the lanes
// compiles to a few vector instructions.
//
// The floats only rule segments out, and must never rule out a true answer. They are measured from
// an origin in the middle of the drawing, and every radius and every query is padded by
// `relative_padding` times the size of its numbers. Converting the inputs and working out a
// distance errs by less than 60 * 2^-24 of the largest coordinate, and the padding is 128 * 2^-24.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick::detail {

inline constexpr std::size_t lanes = 16;
template <class T>
using Lanes = std::array<T, lanes>;

inline constexpr float relative_padding = 0x1p-17F;
// This covers the error when the square of a tiny length underflows.
inline constexpr float absolute_padding = 1e-12F;

// An empty lane holds a NaN, which fails every comparison.
inline constexpr float empty_lane = std::numeric_limits<float>::quiet_NaN();

// The value is clamped far beyond any drawing, but where its square still fits in a float.
inline float to_float(double value) {
  return static_cast<float>(std::clamp(value, -1e18, 1e18));
}

// The points within `radius` of the axis from a to b.
struct Capsule {
  float ax, ay, bx, by, radius;

  // Returns a padded capsule that holds everything within `reach` of the segment. Its coordinates
  // are measured from `origin`.
  static Capsule around(const Segment& segment, double reach, Point origin) {
    const Point a = segment.a - origin;
    const Point b = segment.b - origin;
    const double size = std::max({std::abs(a.x), std::abs(a.y), std::abs(b.x), std::abs(b.y)});
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(b.x),
            static_cast<float>(b.y),
            static_cast<float>(reach + (size + reach) * double{relative_padding} +
                               double{absolute_padding})};
  }
};

struct Rect {
  float left, top, right, bottom;

  void include(const Rect& other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
};

inline Rect rect_of(const Rect& rect) {
  return rect;
}
inline Rect rect_of(const Capsule& c) {
  return {std::min(c.ax, c.bx) - c.radius, std::min(c.ay, c.by) - c.radius,
          std::max(c.ax, c.bx) + c.radius, std::max(c.ay, c.by) + c.radius};
}

struct alignas(64) CapsuleNode {
  Lanes<float> ax{}, ay{}, bx{}, by{}, radius;
  Lanes<std::uint32_t> child{};

  CapsuleNode() { radius.fill(empty_lane); }

  bool holds(std::size_t i) const { return !std::isnan(radius[i]); }
  Capsule get(std::size_t i) const { return {ax[i], ay[i], bx[i], by[i], radius[i]}; }

  void set(std::size_t i, const Capsule& capsule, std::uint32_t target) {
    ax[i] = capsule.ax;
    ay[i] = capsule.ay;
    bx[i] = capsule.bx;
    by[i] = capsule.by;
    radius[i] = capsule.radius;
    child[i] = target;
  }
};

struct alignas(64) RectNode {
  Lanes<float> left, top{}, right{}, bottom{};
  Lanes<std::uint32_t> child{};

  RectNode() { left.fill(empty_lane); }

  bool holds(std::size_t i) const { return !std::isnan(left[i]); }
  Rect get(std::size_t i) const { return {left[i], top[i], right[i], bottom[i]}; }

  void set(std::size_t i, const Rect& rect, std::uint32_t target) {
    left[i] = rect.left;
    top[i] = rect.top;
    right[i] = rect.right;
    bottom[i] = rect.bottom;
    child[i] = target;
  }
};

// A leaf's children are segment ids, each bounded by a capsule round its ink: the area that its
// stroke paints.
using Leaf = CapsuleNode;

// Nodes are at least half full, so no tree has more levels than this.
inline constexpr std::size_t max_levels = 12;

template <class Node>
struct IndexTree {
  std::vector<Leaf> leaves;
  std::vector<Node> nodes;
  std::uint32_t root = 0;  // an index into `leaves` while the height is 0
  int height = 0;
  float spacing = 0;  // the typical distance between neighbouring segments

  bool empty() const { return leaves.empty(); }

  std::size_t bytes() const {
    return leaves.size() * sizeof(Leaf) + nodes.capacity() * sizeof(Node);
  }
};

using RectTree = IndexTree<RectNode>;
using CapsuleTree = IndexTree<CapsuleNode>;

// Returns the bounds of a node's children, of which there must be at least one. The minima are
// taken pairwise, so that each step is one vector instruction. The right and bottom sides are
// negated, which makes their maxima into minima too.
template <class Node>
Rect rect_around(const Node& node) {
  constexpr float huge = std::numeric_limits<float>::max();
  std::array<Lanes<float>, 4> sides;
  for (std::size_t i = 0; i < lanes; ++i) {
    const Rect rect = rect_of(node.get(i));
    sides[0][i] = node.holds(i) ? rect.left : huge;
    sides[1][i] = node.holds(i) ? rect.top : huge;
    sides[2][i] = node.holds(i) ? -rect.right : huge;
    sides[3][i] = node.holds(i) ? -rect.bottom : huge;
  }
  const auto least = [](const Lanes<float>& side) {
    std::array<float, 4> quarter;
    for (std::size_t i = 0; i < 4; ++i)
      quarter[i] = std::min(std::min(side[i], side[i + 4]), std::min(side[i + 8], side[i + 12]));
    return std::min(std::min(quarter[0], quarter[1]), std::min(quarter[2], quarter[3]));
  };
  return {least(sides[0]), least(sides[1]), -least(sides[2]), -least(sides[3])};
}

}  // namespace linepick::detail
